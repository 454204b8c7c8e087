import { addHours } from 'date-fns/addHours';
import { min } from 'date-fns/min';
import { freeCancellationUntil, freeSeats, type GameEvent, hasStarted, isOver } from '../events/index.js';
import type { Registration } from './registration.entity.js';
import type { Tier } from './tiers/tier.entity.js';

const OFFER_HOURS = 48;

/** Why nobody can take a seat any more, or null while registration is open. */
export function closedReason(event: GameEvent, now: Date): string | null {
  if (event.status === 'CANCELLED') return 'Cet événement est annulé.';
  if (isOver(event, now)) return 'Cet événement est terminé.';
  return hasStarted(event, now) ? 'Les inscriptions sont closes : l’événement a commencé.' : null;
}

export function freeTierSeats({ quota, heldSeats }: Tier): number {
  return (quota ?? Infinity) - heldSeats;
}

/** Those who get the free seats, in order. Someone whose tier is full is passed over, and keeps their rank. */
export function whoFits(queue: Registration[], event: GameEvent, tiers: Tier[]): Registration[] {
  const room = new Map(tiers.map((tier) => [tier.id, freeTierSeats(tier)]));
  const served = queue.filter(({ tierId }) => {
    const left = room.get(tierId) ?? 0;
    room.set(tierId, left - 1);
    return left > 0;
  });
  return served.slice(0, freeSeats(event));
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
