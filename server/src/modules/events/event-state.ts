import type { EventStatus, GameEvent } from './event.entity.js';

export type DisplayStatus = EventStatus | 'FULL' | 'ONGOING';

export function hasStarted(event: Pick<GameEvent, 'eventDate'>, now: Date): boolean {
  return event.eventDate !== null && event.eventDate <= now;
}

export function isOver(event: GameEvent, now: Date): boolean {
  return event.status === 'COMPLETED' || (event.endsAt !== null && event.endsAt <= now);
}

export function freeSeats({ maxParticipants, heldSeats }: GameEvent): number {
  return maxParticipants === 0 ? Infinity : maxParticipants - heldSeats;
}

export function displayStatusOf(event: GameEvent, now: Date): DisplayStatus {
  if (event.status === 'CANCELLED') return 'CANCELLED';
  if (isOver(event, now)) return 'COMPLETED';
  if (hasStarted(event, now)) return 'ONGOING';
  return freeSeats(event) > 0 ? event.status : 'FULL';
}
