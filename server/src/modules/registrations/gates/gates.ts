import { formatInstant, typeset } from '../../../kernel/french.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { freeSeats } from '../../events/index.js';
import { closedReason, freeTierSeats } from '../seats.js';
import { advertisedTiers, tiersOnSale } from '../tiers/read-tiers.js';
import type { Tier } from '../tiers/tier.entity.js';
import type { Seating } from './seating.js';

const BEST_FIRST = ['SEAT', 'CANDIDACY', 'WAITING_LIST', 'NOT_OPEN', 'FULL', 'CLOSED'] as const;
export const AvailabilityEnum = graphqlEnum('Availability', BEST_FIRST);
export type Availability = keyof typeof AvailabilityEnum;

/** What a newcomer would get. */
export interface Gate {
  availability: Availability;
  /** Set when it is CLOSED or NOT_OPEN. */
  reason: string | null;
  seatsLeft: number;
}

export function takesCandidates({ event, isDrawn }: Pick<Seating, 'event' | 'isDrawn'>): boolean {
  return event.registrationMode === 'SELECTION' || (event.registrationMode === 'LOTTERY' && !isDrawn);
}

/** While offers are paused, free seats are owed to those who wait. */
function unclaimedSeats({ event, tiers, queues }: Seating, tier: Tier): number {
  const owedIn = (one: Tier): number =>
    Math.min(freeTierSeats(one), queues.find(({ tierId }) => tierId === one.id)?.count ?? 0);
  const owed = tiers.reduce((sum, one) => sum + owedIn(one), 0);
  return Math.max(Math.min(freeSeats(event) - owed, freeTierSeats(tier) - owedIn(tier)), 0);
}

function openingOf({ event }: Seating, tier: Tier, now: Date): Date | null {
  const time = Math.max(event.registrationOpensAt?.getTime() ?? 0, tier.opensAt?.getTime() ?? 0);
  return time > now.getTime() ? new Date(time) : null;
}

/** Past the deadline newcomers are refused, but those who already wait are still offered freed seats. */
function closureOf({ event }: Seating, tier: Tier, now: Date): string | null {
  const { registrationDeadline: deadline, timeZone } = event;
  const reason = closedReason(event, now);
  if (reason) return typeset(reason);
  if (deadline && deadline <= now)
    return `Les inscriptions sont closes depuis le ${formatInstant(deadline, timeZone)}.`;
  return tier.quota === 0 ? 'Ce tarif est fermé.' : null;
}

export function tierGate(seating: Seating, tier: Tier, now: Date): Gate {
  const { event } = seating;
  const seatsLeft = unclaimedSeats(seating, tier);
  const gate = (availability: Availability, reason: string | null = null): Gate => ({
    availability,
    reason,
    seatsLeft,
  });
  const closure = closureOf(seating, tier, now);
  if (closure) return gate('CLOSED', closure);
  const opening = openingOf(seating, tier, now);
  if (opening)
    return gate('NOT_OPEN', `Les inscriptions ouvrent le ${formatInstant(opening, event.timeZone)}.`);
  if (takesCandidates(seating)) return gate('CANDIDACY');
  if (seatsLeft > 0) return gate('SEAT');
  return gate(event.hasWaitingList ? 'WAITING_LIST' : 'FULL');
}

export function eventGate(seating: Seating, now: Date): Gate {
  const opensAt = (tier: Tier): number => openingOf(seating, tier, now)?.getTime() ?? 0;
  return advertisedTiers(seating.tiers)
    .toSorted((a, b) => opensAt(a) - opensAt(b))
    .map((tier) => tierGate(seating, tier, now))
    .reduce((best, gate) =>
      BEST_FIRST.indexOf(gate.availability) < BEST_FIRST.indexOf(best.availability) ? gate : best,
    );
}

export function secondsUntilOpening(seating: Seating, now: Date): number | null {
  const waits = tiersOnSale(seating.tiers).flatMap((tier) => {
    const opening = closureOf(seating, tier, now) ? null : openingOf(seating, tier, now);
    return opening ? [Math.ceil((opening.getTime() - now.getTime()) / 1000)] : [];
  });
  // GraphQL's Int ends 68 years from now.
  return waits.length > 0 ? Math.min(...waits, 2 ** 31 - 1) : null;
}
