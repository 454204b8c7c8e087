import { subHours } from 'date-fns/subHours';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import type { GameEvent } from './event.entity.js';

export const DisplayStatusEnum = graphqlEnum('EventDisplayStatus', [
  'PLANNED',
  'CONFIRMED',
  'FULL',
  'ONGOING',
  'COMPLETED',
  'CANCELLED',
]);
export type DisplayStatus = keyof typeof DisplayStatusEnum;

export function hasStarted(event: Pick<GameEvent, 'eventDate'>, now: Date): boolean {
  return event.eventDate !== null && event.eventDate <= now;
}

export function isOver(event: GameEvent, now: Date): boolean {
  return event.status === 'COMPLETED' || (event.endsAt !== null && event.endsAt <= now);
}

export function freeSeats({ maxParticipants, heldSeats }: GameEvent): number {
  return maxParticipants === 0 ? Infinity : maxParticipants - heldSeats;
}

export function freeCancellationUntil({ eventDate, freeCancellationHours }: GameEvent): Date | null {
  return eventDate && subHours(eventDate, freeCancellationHours);
}

export function displayStatusOf(event: GameEvent, now: Date): DisplayStatus {
  if (event.status === 'CANCELLED') return 'CANCELLED';
  if (isOver(event, now)) return 'COMPLETED';
  if (hasStarted(event, now)) return 'ONGOING';
  return freeSeats(event) > 0 ? event.status : 'FULL';
}

// The same rules in SQL, for lists. They read the alias `event` and the parameter `now`.

/** An event with no date comes last. Written as in the index `events_by_start`. */
export const START_SQL = "coalesce(event.eventDate, 'infinity')";

export const IS_OVER_SQL = "(event.status = 'COMPLETED' OR coalesce(event.endsAt <= :now, FALSE))";

export const DISPLAY_STATUS_SQL = `CASE WHEN event.status = 'CANCELLED' THEN 'CANCELLED'
  WHEN ${IS_OVER_SQL} THEN 'COMPLETED' WHEN event.eventDate <= :now THEN 'ONGOING'
  WHEN event.maxParticipants > 0 AND event.heldSeats >= event.maxParticipants THEN 'FULL' ELSE event.status END`;
