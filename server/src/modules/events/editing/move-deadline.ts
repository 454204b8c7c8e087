import { tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import type { GameEvent } from '../event.entity.js';

/**
 * The deadline for a new start: as many days before it, at the same time on the clock, and never after it.
 * Null when either start is unknown, or when it would not be after `earliest`.
 */
export function movedDeadline(
  {
    eventDate,
    registrationDeadline,
    timeZone,
  }: Pick<GameEvent, 'eventDate' | 'registrationDeadline' | 'timeZone'>,
  newStart: Date | null,
  earliest?: Date,
): Date | null {
  if (!registrationDeadline || !eventDate || !newStart) return null;
  const inZone = { in: tz(timeZone) };
  const moved = addDays(registrationDeadline, differenceInCalendarDays(newStart, eventDate, inZone), inZone);
  if (earliest && moved <= earliest) return null;
  return new Date(Math.min(moved.getTime(), newStart.getTime()));
}
