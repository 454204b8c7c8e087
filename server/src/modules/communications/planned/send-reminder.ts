import { tz } from '@date-fns/tz';
import { addHours, subDays } from 'date-fns';
import type { Context, Transaction } from '../../../kernel/context.js';
import { LIMITS } from '../../../kernel/limits.js';
import { type GameEvent, rereadEvent } from '../../events/index.js';
import { actAs } from '../../roles/index.js';
import { sendCommunication } from '../send-communication.js';
import { Reminder, reminders } from './reminder.entity.js';

const LATEST_HOURS = 24;

export function dueTimeOf({ daysBefore }: Reminder, { eventDate, timeZone }: GameEvent): Date | null {
  return eventDate && new Date(subDays(eventDate, daysBefore, { in: tz(timeZone) }).getTime());
}

export async function sendReminder(tx: Transaction, id: string): Promise<Reminder> {
  const { eventId, message } = await reminders.lock(tx, id);
  const { title } = await rereadEvent(tx, eventId);
  const subject = `Rappel – ${title}`.slice(0, LIMITS.titleLength);
  await sendCommunication(tx, { eventId, recipientType: 'PARTICIPANTS', subject, content: message });
  await tx.db.update(Reminder, id, { sentAt: tx.now });
  return reminders.find(tx, id);
}

function isDue(reminder: Reminder, event: GameEvent, now: Date): boolean {
  const due = dueTimeOf(reminder, event);
  const isAwaited =
    reminder.isAutomated && !reminder.sentAt && event.status !== 'CANCELLED' && event.currentParticipants > 0;
  return isAwaited && due !== null && due <= now && now < addHours(due, LATEST_HOURS);
}

/** In the name of each event's owner. */
export async function sendDueReminders(ctx: Context): Promise<void> {
  // A wide window, which `isDue` narrows.
  const near = await ctx.db.query<{ id: string; eventId: string }[]>(
    `SELECT reminder.id, event_id AS "eventId" FROM reminders reminder JOIN events ON events.id = event_id
     WHERE is_automated AND sent_at IS NULL AND reminder.deleted_at IS NULL AND events.deleted_at IS NULL
       AND $1 - (event_date - days_before * interval '24 hours') BETWEEN interval '-2 hours' AND interval '26 hours'`,
    [ctx.now],
  );
  for (const { id, eventId } of near) {
    const event = await rereadEvent(ctx, eventId);
    const owner = isDue(await reminders.find(ctx, id), event, ctx.now)
      ? await actAs(ctx, event.ownerId)
      : null;
    if (!owner?.viewer) continue;
    await owner.transaction(async (tx) => {
      // Again under the lock: another worker may have sent it.
      if (isDue(await reminders.lock(tx, id), await rereadEvent(tx, eventId), tx.now))
        await sendReminder(tx, id);
    });
  }
}
