import { IsNull } from 'typeorm';
import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { formatNumber } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import { integerBetween, isId, optionalLine, optionalText, parseInput } from '../../../kernel/validation.js';
import { keepAddressable, requireNames } from '../audience/address-book.js';
import { requireUsableSegment } from '../audience/segment-options.js';
import { segmentOf } from '../audience/segment.js';
import { Campaign } from '../campaigns/campaign.entity.js';
import type { Audience, Message, Timing } from '../communication.entity.js';
import type { SendCommunicationInput } from '../communication.inputs.js';
import type { Desk } from '../desk.js';

const fields = z.object({
  subject: optionalLine('Le sujet'),
  content: optionalText('Le message'),
  smsText: optionalText('Le SMS', LIMITS.smsLength),
  schedule: z
    .object({
      at: z.date().nullish(),
      daysBefore: integerBetween('Le nombre de jours', -365, 365).nullish(),
      time: z
        .string()
        .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'L’heure s’écrit comme 09:30.')
        .nullish(),
    })
    .refine(
      ({ at, daysBefore }) => (at == null) !== (daysBefore == null),
      'Indiquez soit une date, soit un nombre de jours.',
    )
    .nullish(),
});

async function readAudience(
  ctx: Context,
  eventId: string | null,
  input: SendCommunicationInput,
): Promise<Audience> {
  const { recipientType } = input;
  if (recipientType === 'ALL_USERS' && eventId !== null)
    throw invalidFields({ recipientType: 'Un message à tous les utilisateurs ne dépend d’aucun événement.' });
  if (recipientType !== 'ALL_USERS' && recipientType !== 'CHOSEN' && eventId === null)
    throw invalidFields({ eventId: 'Choisissez l’événement concerné.' });
  // Ignoring either would send to more people than were meant.
  if (input.segment && recipientType !== 'SEGMENT')
    throw invalidFields({ segment: 'Un segment ne s’applique qu’aux destinataires de type segment.' });
  if (input.userIds?.length && recipientType !== 'CHOSEN')
    throw invalidFields({ userIds: 'Une liste de personnes ne s’applique qu’aux destinataires choisis.' });
  if ((input.userIds?.length ?? 0) > LIMITS.registrationsPerEvent)
    throw invalidFields({
      userIds: `Choisissez au plus ${formatNumber(LIMITS.registrationsPerEvent)} personnes.`,
    });

  const segment = recipientType === 'SEGMENT' ? segmentOf(input.segment ?? {}) : null;
  if (segment && eventId !== null) await requireUsableSegment(ctx, eventId, segment);
  if (recipientType === 'CHOSEN') requireNames(ctx, eventId);
  const userIds = input.userIds?.length ? await keepAddressable(ctx, eventId, input.userIds) : [];
  return {
    eventId,
    recipientType,
    segment,
    userIds,
    includesTeam: eventId !== null && input.includesTeam === true,
  };
}

function readTiming(desk: Desk, schedule: z.output<typeof fields>['schedule']): Timing {
  const daysBefore = schedule?.daysBefore ?? null;
  if (daysBefore !== null && !desk)
    throw invalidFields({ schedule: 'Sans événement, un message se programme à une date précise.' });
  return {
    scheduledAt: schedule?.at ?? null,
    daysBefore,
    localTime: daysBefore === null ? null : (schedule?.time ?? null),
  };
}

async function readCampaignId(
  ctx: Context,
  desk: Desk,
  id: string | null | undefined,
): Promise<string | null> {
  if (id == null) return null;
  if (isId(id) && (await ctx.db.existsBy(Campaign, { id, eventId: desk?.id ?? IsNull() }))) return id;
  throw invalidFields({ campaignId: 'Cette campagne n’existe plus.' });
}

/** What even a draft must respect. `findProblems` says what keeps it from leaving. */
export async function readMessage(ctx: Context, desk: Desk, input: SendCommunicationInput): Promise<Message> {
  const { subject, content, smsText, schedule } = parseInput(fields, input);
  return {
    ...(await readAudience(ctx, desk?.id ?? null, input)),
    ...readTiming(desk, schedule),
    campaignId: await readCampaignId(ctx, desk, input.campaignId),
    senderId: ctx.requireViewer().id,
    subject: subject ?? '',
    content: content ?? '',
    smsText: smsText ?? null,
    format: input.format ?? 'TEXT',
    isUrgent: input.isUrgent ?? false,
  };
}
