import { tz } from '@date-fns/tz';
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import type { GameEvent } from '../events/index.js';

export function daysRemaining({ eventDate, timeZone }: GameEvent, now: Date): number | null {
  return eventDate && differenceInCalendarDays(eventDate, now, { in: tz(timeZone) });
}

/** Rounded down, so that 100 means full. */
export function participationRate({ currentParticipants, maxParticipants }: GameEvent): number | null {
  return maxParticipants === 0 ? null : Math.floor((100 * currentParticipants) / maxParticipants);
}
