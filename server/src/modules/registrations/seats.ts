import { addHours } from 'date-fns/addHours';
import { min } from 'date-fns/min';
import { freeSeats, type GameEvent, hasStarted, isOver } from '../events/index.js';
import type { Registration } from './registration.entity.js';

const OFFER_HOURS = 48;

export type Availability = 'SEAT' | 'WAITING_LIST' | 'CLOSED';

/** Why nobody can take a seat any more, or null while registration is open. */
export function closedReason(event: GameEvent, now: Date): string | null {
  if (event.status === 'CANCELLED') return 'Cet événement est annulé.';
  if (isOver(event, now)) return 'Cet événement est terminé.';
  return hasStarted(event, now) ? 'Les inscriptions sont closes : l’événement a commencé.' : null;
}

/**
 * A seat is offered in the very transaction that frees it, so while registration is open a free seat
 * means that nobody waits.
 */
export function availabilityOf(event: GameEvent, now: Date): Availability {
  if (closedReason(event, now)) return 'CLOSED';
  return freeSeats(event) > 0 ? 'SEAT' : 'WAITING_LIST';
}

export function offerDeadline({ eventDate }: GameEvent, now: Date): Date {
  const deadline = addHours(now, OFFER_HOURS);
  return eventDate ? min([deadline, eventDate]) : deadline;
}

export function hasOpenOffer({ pendingReason, holdUntil }: Registration, now: Date): boolean {
  return pendingReason === 'OFFER' && holdUntil !== null && holdUntil > now;
}

/** A game that was played stays in its players' history. */
export function isCancellable(registration: Registration, event: GameEvent, now: Date): boolean {
  return registration.status !== 'CANCELLED' && !isOver(event, now);
}
