import { ArrayContains, IsNull } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Job } from '../../../kernel/jobs.js';
import { GameEvent, isOver, lockEvent } from '../../events/index.js';
import { actAs } from '../../roles/index.js';
import { readCommunicationSettings } from '../../settings/index.js';
import { findRecipients } from '../audience/find-audience.js';
import { Communication } from '../communication.entity.js';
import { insertMessage } from '../compose/store-message.js';
import { MessageTemplate } from '../planned/message-template.entity.js';
import { dispatch } from '../sending/dispatch.js';
import { planDelivery } from '../sending/plan-delivery.js';
import { findVariableProblems } from '../variables/check-variables.js';
import { automaticMessage } from './automatic-message.js';

interface Newcomers {
  eventId: string;
  registrationIds: string[];
}

/** One that has a day of its own is for the team to schedule, and one for the team alone is not for players. */
export function findWelcomeTemplate(ctx: Context, eventId: string): Promise<MessageTemplate | null> {
  return ctx.db.findOne(MessageTemplate, {
    where: { eventId, type: 'WELCOME', sendBeforeDays: IsNull(), audiences: ArrayContains(['PARTICIPANTS']) },
    order: { position: 'ASC' },
  });
}

/** Once per person and event. Adding or importing people mails nobody, so a team's records are left out. */
async function findUnwelcomed(tx: Transaction, { eventId, registrationIds }: Newcomers): Promise<string[]> {
  const rows = await tx.db.query<{ id: string }[]>(
    `SELECT users.id FROM registrations JOIN users ON users.id = user_id
     WHERE registrations.id = ANY($2) AND registrations.status = 'CONFIRMED' AND unclaimed_event_id IS NULL
       AND NOT EXISTS (SELECT FROM communication_recipients delivery JOIN communications message ON message.id = communication_id
                       WHERE delivery.user_id = users.id AND message.event_id = $1 AND kind = 'WELCOME')`,
    [eventId, registrationIds],
  );
  return rows.map(({ id }) => id);
}

async function welcome(tx: Transaction, newcomers: Newcomers): Promise<void> {
  const { eventId } = newcomers;
  const event = await lockEvent(tx, eventId);
  const template = await findWelcomeTemplate(tx, eventId);
  const userIds = await findUnwelcomed(tx, newcomers);
  const { welcomeMessages } = await readCommunicationSettings(tx, eventId);
  if (!template || !welcomeMessages || userIds.length === 0) return;
  if (event.status === 'CANCELLED' || isOver(event, tx.now)) return;

  const texts = { subject: template.title, content: template.content };
  const [skipReason] = Object.values(await findVariableProblems(tx, event, texts));
  const state = { kind: 'WELCOME', status: skipReason ? 'SKIPPED' : 'SENT' } as const;
  const author = { eventId, senderId: event.ownerId };
  // One line of the history for all those who got the same text.
  const message =
    (await tx.db.findOneBy(Communication, { ...author, ...texts, ...state })) ??
    (await insertMessage(tx, automaticMessage({ ...author, ...texts, format: 'MARKDOWN' }), {
      ...state,
      skipReason,
    }));
  if (skipReason) return;
  await dispatch(
    tx,
    event,
    message,
    await planDelivery(tx, event, message, await findRecipients(tx, eventId, userIds)),
  );
}

/** In the name of the event's owner. */
export const welcomeJob = new Job<Newcomers>('welcome', async (ctx, newcomers) => {
  const event = await ctx.db.findOneBy(GameEvent, { id: newcomers.eventId });
  const owner = await actAs(ctx, event?.ownerId);
  if (owner.viewer) await owner.transaction((tx) => welcome(tx, newcomers));
});

/** As a job, so that a rush for seats does not wait for it. */
export async function queueWelcomes(tx: Transaction, registrationIds: string[]): Promise<void> {
  const [welcoming] = await tx.db.query<{ eventId: string }[]>(
    `SELECT event_id AS "eventId" FROM message_templates WHERE type = 'WELCOME' AND deleted_at IS NULL
       AND event_id = (SELECT event_id FROM registrations WHERE id = $1) LIMIT 1`,
    [registrationIds[0]],
  );
  if (welcoming) await welcomeJob.enqueue(tx, [{ ...welcoming, registrationIds }]);
}
