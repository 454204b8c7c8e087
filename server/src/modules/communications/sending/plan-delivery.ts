import type { Context } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { counted, formatNumber } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import { withLoaders } from '../../../kernel/loaders.js';
import type { Mailbox } from '../../accounts/index.js';
import { readCommunicationSettings } from '../../settings/index.js';
import { smsSegmentsLeft } from '../../sms/index.js';
import type { Recipient } from '../audience/addressee.js';
import { findAudience } from '../audience/find-audience.js';
import type { Audience, RecipientType } from '../communication.entity.js';
import type { MailSkip, SmsSkip } from '../deliveries/delivery.entity.js';
import type { Desk } from '../desk.js';
import { type Copy, findUsedVariables, makeCopies } from '../variables/read-values.js';
import type { Variable } from '../variables/variables.js';
import { type AddressedSms, isSent, mailRoutes, type Outgoing, smsRoutes } from './channels.js';
import { findVoice, type Voice } from './mail-of.js';

export interface RoutedCopy extends Copy {
  mail: Mailbox | MailSkip;
  sms: AddressedSms | SmsSkip | null;
}

/** Who would get what, and how. The preview shows it and the dispatch carries it out, so the two agree. */
export interface Plan {
  voice: Voice;
  variables: Variable[];
  copies: RoutedCopy[];
  smsSegments: number;
  smsSegmentsLeft: number;
}

export function smsSegmentsOf(copies: Pick<RoutedCopy, 'sms'>[]): number {
  return copies.reduce((sum, { sms }) => sum + (isSent(sms) ? sms.segments : 0), 0);
}

export async function planDelivery(
  ctx: Context,
  desk: Desk,
  message: Outgoing & Audience,
  given?: Recipient[],
): Promise<Plan> {
  const reader = withLoaders(ctx);
  const recipients = given ?? (await findAudience(reader, message));
  const userIds = recipients.map(({ userId }) => userId);
  const settings = await readCommunicationSettings(ctx, message.eventId);
  const variables = await findUsedVariables(reader, desk, message);
  const mailFor = await mailRoutes(ctx, settings, message, userIds);
  const smsFor = await smsRoutes(ctx, settings, message, userIds);
  const copies = (await makeCopies(reader, variables, recipients)).map((copy) => ({
    ...copy,
    mail: mailFor(copy.recipient.userId),
    sms: smsFor(copy.recipient.userId, copy.values),
  }));
  const smsSegments = smsSegmentsOf(copies);
  return {
    voice: await findVoice(ctx, settings, message.senderId),
    variables,
    copies,
    smsSegments,
    smsSegmentsLeft: smsSegments > 0 ? await smsSegmentsLeft(ctx, message.eventId) : 0,
  };
}

export function smsLimitProblem({
  smsSegments,
  smsSegmentsLeft: left,
}: Pick<Plan, 'smsSegments' | 'smsSegmentsLeft'>): string | undefined {
  if (smsSegments <= left) return undefined;
  return `Cet envoi coûterait ${counted(smsSegments, 'segment')} de SMS. Un événement dispose de ${formatNumber(LIMITS.smsSegmentsPerDay)} segments par 24 heures, et il en reste ${formatNumber(Math.max(0, left))}.`;
}

const NOBODY: Record<RecipientType, string> = {
  ALL_USERS: 'aucun compte n’est actif',
  PARTICIPANTS: 'aucune inscription n’est confirmée',
  ORGANIZERS: 'l’équipe est vide',
  CHOSEN: 'aucune des personnes choisies n’est joignable',
  SEGMENT: 'aucune inscription ne répond à ce segment',
};

export function requireAudience({ recipientType }: Audience, { copies }: Plan): void {
  if (copies.length === 0)
    throw invalidFields({ recipientType: `Personne ne recevrait ce message : ${NOBODY[recipientType]}.` });
}

/** For someone who is there to mend it. A scheduled message over the SMS limit leaves without its SMS. */
export function requireDeliverable(audience: Audience, plan: Plan): void {
  requireAudience(audience, plan);
  const smsText = smsLimitProblem(plan);
  if (smsText) throw invalidFields({ smsText });
}
