import { addHours } from 'date-fns/addHours';
import { min } from 'date-fns/min';
import { formatInstant } from '../../kernel/french.js';
import { freeCancellationUntil, freeSeats, type GameEvent, hasStarted, isOver } from '../events/index.js';
import type { Registration } from './registration.entity.js';

const OFFER_HOURS = 48;

export type Availability = 'SEAT' | 'WAITING_LIST' | 'CLOSED';

/** Why nobody can take a seat any more, or null while registration is open. */
export function closedReason(event: GameEvent, now: Date): string | null {
  if (event.status === 'CANCELLED') return 'Cet événement est annulé.';
  if (isOver(event, now)) return 'Cet événement est terminé.';
  return hasStarted(event, now) ? 'Les inscriptions sont closes : l’événement a commencé.' : null;
}

/** Why a newcomer is refused. Past the deadline, those who already wait are still offered freed seats. */
export function newcomerRefusal(event: GameEvent, now: Date): string | null {
  const { registrationDeadline: deadline, timeZone } = event;
  const isPast = deadline !== null && deadline <= now;
  return (
    closedReason(event, now) ??
    (isPast ? `Les inscriptions sont closes depuis le ${formatInstant(deadline, timeZone)}.` : null)
  );
}

/**
 * A seat is offered in the very transaction that frees it, so while registration is open a free seat
 * means that nobody waits.
 */
export function availabilityOf(event: GameEvent, now: Date): Availability {
  if (newcomerRefusal(event, now)) return 'CLOSED';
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

/** Only a paying seat in a game that goes ahead can be given up too late. */
export function wouldCancelLate(registration: Registration, event: GameEvent, now: Date): boolean {
  const limit = freeCancellationUntil(event);
  const isAtStake =
    registration.status === 'CONFIRMED' && registration.priceCents > 0 && event.status !== 'CANCELLED';
  return isAtStake && limit !== null && now > limit;
}
