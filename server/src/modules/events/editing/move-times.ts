import { tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import type { GameEvent } from '../event.entity.js';

type Schedule = Pick<GameEvent, 'eventDate' | 'timeZone'>;

/**
 * Where a time goes with a new start: as many days before it, at the same time on the clock, and never after
 * it. Null when either start is unknown, or when it would not be after `earliest`.
 */
export function movedTime(
  time: Date | null,
  { eventDate, timeZone }: Schedule,
  newStart: Date | null,
  earliest?: Date,
): Date | null {
  if (!time || !eventDate || !newStart) return null;
  const inZone = { in: tz(timeZone) };
  const moved = addDays(time, differenceInCalendarDays(newStart, eventDate, inZone), inZone);
  if (earliest && moved <= earliest) return null;
  return new Date(Math.min(moved.getTime(), newStart.getTime()));
}

/** Only an opening still ahead moves, and never into the past: neither closes nor opens registration unseen. */
export function movedOpening(
  opening: Date | null,
  before: Schedule,
  newStart: Date | null,
  now: Date,
): Date | null {
  return (opening && opening > now && movedTime(opening, before, newStart, now)) || opening;
}
