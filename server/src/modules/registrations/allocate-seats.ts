import { addMinutes } from 'date-fns/addMinutes';
import { max } from 'date-fns/max';
import { Any } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { DomainEvent } from '../../kernel/domain-event.js';
import { Refusal } from '../../kernel/errors.js';
import { quoted } from '../../kernel/french.js';
import { LIMITS } from '../../kernel/limits.js';
import { selectAll } from '../../kernel/rows.js';
import { displayNameOf, User } from '../accounts/index.js';
import { freeSeats, type GameEvent } from '../events/index.js';
import { notifyUsers } from '../inbox/index.js';
import { findQueuedRelatives } from './families/relatives.js';
import { journalRegistrations } from './journal.js';
import { settleCharges } from './ledger/settle-charges.js';
import { offerLetter, relayOfferLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { closedReason, freeTierSeats, offerDeadline, whoFits } from './seats.js';
import { findTerms } from './terms/payment-terms.entity.js';
import { findTiers } from './tiers/read-tiers.js';
import { Tier } from './tiers/tier.entity.js';

// Only this file gives seats. Each `event` is locked and freshly read.

/** With the ids of their registrations. */
export const seatsConfirmed = new DomainEvent<string[]>();

type Seat = Pick<Registration, 'id' | 'priceCents' | 'membershipCents'>;

const mayCost = ({ priceCents, membershipCents }: Seat): boolean => priceCents + membershipCents > 0;

/** The caller has made sure of the room. A constraint refuses it otherwise. */
export async function confirmSeats(tx: Transaction, registrations: Seat[]): Promise<void> {
  if (registrations.length === 0) return;
  await tx.db.update(
    Registration,
    { id: Any(registrations.map(({ id }) => id)) },
    { status: 'CONFIRMED', pendingReason: null, holdUntil: null, partyId: null },
  );
  await settleCharges(
    tx,
    registrations.filter(mayCost).map(({ id }) => id),
  );
  await seatsConfirmed.emit(
    tx,
    registrations.map(({ id }) => id),
  );
}

/** For a player who takes their own seat, and so can pay at once: it is held until then, if the event collects online. */
export async function takeSeat(tx: Transaction, registration: Registration): Promise<void> {
  const { id, eventId, priceCents, membershipCents, isMember, holdUntil } = registration;
  const cents = priceCents + (isMember ? 0 : membershipCents);
  const terms = cents >= LIMITS.leastCheckoutCents ? await findTerms(tx, eventId) : null;
  if (!terms?.collectsOnline) return confirmSeats(tx, [registration]);
  await tx.db.update(Registration, id, {
    status: 'PENDING',
    pendingReason: 'PAYMENT',
    // Accepting an offer early must not shorten it.
    holdUntil: max([addMinutes(tx.now, terms.holdMinutes), holdUntil ?? tx.now]),
    partyId: null,
  });
  await settleCharges(tx, [id]);
}

async function offerSeats(tx: Transaction, event: GameEvent, registrations: Registration[]): Promise<void> {
  if (registrations.length === 0) return;
  const ids = registrations.map(({ id }) => id);
  const holdUntil = offerDeadline(event, tx.now);
  await tx.db.update(
    Registration,
    { id: Any(ids) },
    { status: 'PENDING', pendingReason: 'OFFER', holdUntil, partyId: null },
  );
  await journalRegistrations(tx, 'registration.offer_sent', registrations);
  const waiting = (await findQueuedRelatives(tx, ids)).filter(({ isWaiting }) => isWaiting);
  const unclaimed = await tx.db.findBy(User, {
    id: Any(registrations.map(({ userId }) => userId)),
    unclaimedEventId: event.id,
  });
  for (const registration of registrations) {
    const letter = offerLetter(event, registration, {
      holdUntil,
      stillWaiting: waiting.filter(({ ofId }) => ofId === registration.id).map(({ firstName }) => firstName),
      isUnclaimed: unclaimed.some(({ id }) => id === registration.userId),
    });
    await notifyUsers(tx, [registration.userId], letter);
    const unreachable = unclaimed.find(({ id, contactEmail }) => id === registration.userId && !contactEmail);
    if (unreachable)
      await notifyUsers(
        tx,
        [event.ownerId],
        relayOfferLetter(event, registration, displayNameOf(unreachable), holdUntil),
        unreachable.id,
      );
  }
}

interface Newcomers {
  ids?: string[];
  /** They have just asked for their seat themselves. */
  arePresent?: boolean;
  freshTiers?: Tier[];
}

/**
 * Serves the queue in order until the seats run out. A newcomer who is reached is seated. Someone who had
 * to wait gets an offer; while offers are paused, their seat just stays free.
 */
export async function allocateSeats(
  tx: Transaction,
  event: GameEvent,
  { ids, arePresent, freshTiers }: Newcomers = {},
): Promise<void> {
  if (freeSeats(event) <= 0 || closedReason(event, tx.now)) return;
  const tiers = (freshTiers ?? (await findTiers(tx, [event.id]))).filter((tier) => freeTierSeats(tier) > 0);
  const queue = await selectAll(
    tx.db,
    Registration,
    {
      where: `event_id = $1 AND status = 'WAITING_LIST' AND (tier_id = ANY($2) OR party_id IS NOT NULL)`,
      orderBy: 'queue_position',
    },
    [event.id, tiers.map(({ id }) => id)],
  );
  const served = whoFits(queue, event, tiers);
  const newcomerIds = new Set(ids);
  const newcomers = served.filter(({ id }) => newcomerIds.has(id));
  if (arePresent) for (const newcomer of newcomers) await takeSeat(tx, newcomer);
  else await confirmSeats(tx, newcomers);
  if (!event.offersPaused)
    await offerSeats(
      tx,
      event,
      served.filter(({ id }) => !newcomerIds.has(id)),
    );
}

/** The team's own choice, within the same limits. */
export async function seatOutOfTurn(
  tx: Transaction,
  event: GameEvent,
  registration: Registration,
  gift: 'SEAT' | 'OFFER',
): Promise<void> {
  if (freeSeats(event) <= 0)
    throw new Refusal('INVALID_STATE', 'L’événement est complet : ajoutez d’abord des places.');
  const tier = await tx.db.findOneByOrFail(Tier, { id: registration.tierId });
  if (freeTierSeats(tier) <= 0) {
    throw new Refusal(
      'INVALID_STATE',
      `Le tarif ${quoted(tier.name)} est complet : augmentez d’abord son quota.`,
    );
  }
  await (gift === 'SEAT' ? confirmSeats(tx, [registration]) : offerSeats(tx, event, [registration]));
}
