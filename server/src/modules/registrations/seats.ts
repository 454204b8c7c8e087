import { addHours } from 'date-fns/addHours';
import { min } from 'date-fns/min';
import { groupBy } from '../../kernel/group-by.js';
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

/**
 * Those who get the free seats, in order. Someone whose tier is full is passed over, and keeps their rank.
 * A family that waits together is served whole or not at all, at the turn of its last member.
 */
export function whoFits(queue: Registration[], event: GameEvent, tiers: Tier[]): Registration[] {
  const room = new Map(tiers.map((tier) => [tier.id, freeTierSeats(tier)]));
  const parties = groupBy(queue, ({ id, partyId }) => partyId ?? id);
  const served: Registration[] = [];
  for (const registration of queue) {
    const party = parties.get(registration.partyId ?? registration.id) ?? [];
    if (party.at(-1) !== registration || served.length + party.length > freeSeats(event)) continue;
    const needs = [...groupBy(party, ({ tierId }) => tierId)];
    if (needs.some(([tierId, { length }]) => length > (room.get(tierId) ?? 0))) continue;
    for (const [tierId, { length }] of needs) room.set(tierId, (room.get(tierId) ?? 0) - length);
    served.push(...party);
  }
  return served;
}

export function holdsSeat({ status, holdUntil }: Registration): boolean {
  return status === 'CONFIRMED' || holdUntil !== null;
}

export function awaitsPayment({ pendingReason }: Registration): boolean {
  return pendingReason === 'PAYMENT';
}

/** Their seat is theirs, and charged, though it may still await its payment. */
export function isSeated(registration: Registration): boolean {
  return registration.status === 'CONFIRMED' || awaitsPayment(registration);
}

export function isQueued(registration: Registration, now: Date): boolean {
  return registration.status === 'WAITING_LIST' || hasOpenOffer(registration, now);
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
