import { tz } from '@date-fns/tz';
import { addHours } from 'date-fns/addHours';
import { set } from 'date-fns/set';
import { subDays } from 'date-fns/subDays';
import { IsNull, Not } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { type EventUpdate, hasStarted } from '../../events/index.js';
import { Communication, type Timing } from '../communication.entity.js';
import type { Desk } from '../desk.js';

const LATEST_HOURS = 24;

export function isScheduled({ scheduledAt, daysBefore }: Timing): boolean {
  return scheduledAt !== null || daysBefore !== null;
}

/** Days are counted on the event's own calendar, so a clock change does not shift the hour. */
export function dueTimeOf(
  { scheduledAt = null, daysBefore = null, localTime }: Partial<Timing>,
  desk: Desk,
): Date | null {
  if (daysBefore === null) return scheduledAt;
  if (!desk?.eventDate) return null;
  const day = subDays(desk.eventDate, daysBefore, { in: tz(desk.timeZone) });
  const [hours, minutes] = localTime?.split(':').map(Number) ?? [];
  return new Date((localTime ? set(day, { hours, minutes, seconds: 0, milliseconds: 0 }) : day).getTime());
}

/** Why a message that is due must not leave any more. */
export function staleReason(dueAt: Date, daysBefore: number | null, desk: Desk, now: Date): string | null {
  if (desk?.status === 'CANCELLED') return 'L’événement est annulé.';
  if (now >= addHours(dueAt, LATEST_HOURS))
    return `Son heure était passée depuis plus de ${LATEST_HOURS}\u00a0heures.`;
  return desk && (daysBefore ?? 0) > 0 && hasStarted(desk, now) ? 'L’événement avait déjà commencé.' : null;
}

export async function moveMessages(tx: Transaction, { before, after }: EventUpdate): Promise<void> {
  if (before.eventDate?.getTime() === after.eventDate?.getTime() && before.timeZone === after.timeZone)
    return;
  const following = await tx.db.findBy(Communication, {
    eventId: after.id,
    status: 'SCHEDULED',
    daysBefore: Not(IsNull()),
  });
  for (const message of following)
    await tx.db.update(Communication, message.id, { dueAt: dueTimeOf(message, after) });
}
