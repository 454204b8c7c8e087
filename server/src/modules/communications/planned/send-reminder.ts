import { addSeconds } from 'date-fns/addSeconds';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { eachApart } from '../../../kernel/jobs.js';
import { LIMITS } from '../../../kernel/limits.js';
import { type GameEvent, rereadEvent } from '../../events/index.js';
import { actAs } from '../../roles/index.js';
import { type CommunicationChoices, readCommunicationSettings } from '../../settings/index.js';
import { sendCommunication } from '../compose/send-communication.js';
import { dueTimeOf, staleReason } from '../sending/due-time.js';
import { findVariableProblems } from '../variables/check-variables.js';
import { Reminder, reminders } from './reminder.entity.js';

/** A request that follows this closely is a double click. */
const REPEAT_SECONDS = 10;

export async function sendReminder(tx: Transaction, id: string): Promise<Reminder> {
  const reminder = await reminders.lock(tx, id);
  const { eventId, message: content, sentAt } = reminder;
  if (sentAt && tx.now < addSeconds(sentAt, REPEAT_SECONDS)) return reminder;
  const { title } = await rereadEvent(tx, eventId);
  // Two braces in a title are not a variable.
  const subject = `Rappel – ${title.replace(/[{}]/g, '')}`.slice(0, LIMITS.titleLength);
  await sendCommunication(tx, { eventId, recipientType: 'PARTICIPANTS', subject, content }, 'REMINDER');
  await tx.db.update(Reminder, id, { sentAt: tx.now });
  return reminders.find(tx, id);
}

/** Undefined unless an automatic reminder has reached its time. Then null if it may leave, or else why not. */
export function obstacleOf(
  { isAutomated, sentAt, daysBefore }: Reminder,
  event: GameEvent,
  { autoReminders }: Pick<CommunicationChoices, 'autoReminders'>,
  now: Date,
): string | null | undefined {
  const dueAt = dueTimeOf({ daysBefore }, event);
  if (!isAutomated || sentAt || !dueAt || dueAt > now) return undefined;
  if (!autoReminders) return 'Les rappels automatiques sont désactivés.';
  return (
    staleReason(dueAt, daysBefore, event, now) ??
    (event.currentParticipants > 0 ? null : 'Aucune inscription n’est confirmée.')
  );
}

/** What holds back a reminder that nothing else does. It leaves with the owner's rights. */
export async function variableObstacleOf(
  ctx: Context,
  { message }: Reminder,
  event: GameEvent,
): Promise<string | null> {
  return (await findVariableProblems(await actAs(ctx, event.ownerId), event, { message })).message ?? null;
}

async function mayLeave(ctx: Context, reminder: Reminder): Promise<boolean> {
  const { eventId } = reminder;
  return (
    obstacleOf(
      reminder,
      await rereadEvent(ctx, eventId),
      await readCommunicationSettings(ctx, eventId),
      ctx.now,
    ) === null
  );
}

/** In the name of each event's owner. */
export async function sendDueReminders(ctx: Context): Promise<void> {
  // A wide window, which `obstacleOf` narrows.
  const near = await ctx.db.query<{ id: string; ownerId: string }[]>(
    `SELECT reminder.id, owner_id AS "ownerId" FROM reminders reminder JOIN events ON events.id = event_id
     WHERE is_automated AND sent_at IS NULL AND reminder.deleted_at IS NULL AND events.deleted_at IS NULL
       AND $1 - (event_date - days_before * interval '24 hours') BETWEEN interval '-2 hours' AND interval '26 hours'`,
    [ctx.now],
  );
  await eachApart(near, async ({ id, ownerId }) => {
    const owner = (await mayLeave(ctx, await reminders.find(ctx, id))) ? await actAs(ctx, ownerId) : null;
    if (!owner?.viewer) return;
    await owner
      .transaction(async (tx) => {
        // Again under the lock: another worker may have sent it.
        if (await mayLeave(tx, await reminders.lock(tx, id))) await sendReminder(tx, id);
      })
      .catch((error: unknown) => {
        // A variable whose column is gone. The reminder says so, and leaves if that is mended within the day.
        if (!(error instanceof Refusal)) throw error;
      });
  });
}
