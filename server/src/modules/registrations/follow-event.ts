import { min } from 'date-fns/min';
import { Any, In, MoreThanOrEqual, Not } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { groupBy } from '../../kernel/group-by.js';
import { newId } from '../../kernel/rows.js';
import type { Letter } from '../accounts/index.js';
import { notifyUsers } from '../inbox/index.js';
import { type EventUpdate, type GameEvent, isOver, rereadEvent } from '../events/index.js';
import { allocateSeats } from './allocate-seats.js';
import { findCandidateIds, serveCandidates } from './candidates/queue-candidates.js';
import { takesCandidates } from './gates/gates.js';
import { findSeating } from './gates/seating.js';
import { balanceOf, findLedgerLines } from './ledger/balance.js';
import { creditAllCharges, restoreCharges } from './ledger/cancelled-event.js';
import { eventCancelledLetter, eventMovedLetter, eventReinstatedLetter, withBalance } from './letters.js';
import { ChosenOption } from './options/chosen-option.entity.js';
import { Registration } from './registration.entity.js';
import { closedReason, offerDeadline } from './seats.js';
import { Tier } from './tiers/tier.entity.js';

export async function createDefaultTier(tx: Transaction, event: GameEvent): Promise<void> {
  await tx.db.insert(Tier, { id: newId(), eventId: event.id, isDefault: true });
}

function findLive(tx: Transaction, eventId: string): Promise<Registration[]> {
  return tx.db.findBy(Registration, { eventId, status: Not('CANCELLED') });
}

async function tell(tx: Transaction, registrations: Registration[], letter: Letter): Promise<void> {
  await notifyUsers(
    tx,
    registrations.map(({ userId }) => userId),
    letter,
  );
}

/** Those with the same balance share a letter, which keeps a large event to a few queries. */
async function tellWithBalances(tx: Transaction, eventId: string, letter: Letter): Promise<void> {
  const live = await findLive(tx, eventId);
  const lines = await findLedgerLines(
    tx,
    live.map(({ id }) => id),
  );
  const ledgers = groupBy(lines, ({ registrationId }) => registrationId);
  for (const [dueCents, group] of groupBy(live, ({ id }) => balanceOf(ledgers.get(id) ?? []).dueCents))
    await tell(tx, group, withBalance(letter, dueCents));
}

/** Options go with a seat: nobody in the queue pays for one, or keeps it from the others. */
async function dropOptionsOfHeldSeats(tx: Transaction, eventId: string): Promise<void> {
  const held = await tx.db.findBy(Registration, { eventId, pendingReason: 'PAYMENT' });
  await tx.db.delete(ChosenOption, { registrationId: Any(held.map(({ id }) => id)) });
}

async function adjustOffers(tx: Transaction, before: GameEvent, after: GameEvent): Promise<void> {
  const offers = { eventId: after.id, pendingReason: 'OFFER' as const };
  if (closedReason(after, tx.now)) {
    // An offer that cannot be accepted must not expire: its holder keeps their rank in case this is undone.
    // The same goes for a seat that can no longer be paid.
    const reasons = after.status === 'CANCELLED' ? ['OFFER', 'PAYMENT'] : ['OFFER'];
    if (after.status === 'CANCELLED') await dropOptionsOfHeldSeats(tx, after.id);
    await tx.db.update(
      Registration,
      { ...offers, pendingReason: In(reasons) },
      {
        status: 'WAITING_LIST',
        pendingReason: null,
        holdUntil: null,
      },
    );
  } else if (before.eventDate?.getTime() !== after.eventDate?.getTime()) {
    // Those that the old start cut short, and those that would run past the new one.
    const starts = [before.eventDate, after.eventDate].filter((start) => start !== null);
    const affected = { ...offers, holdUntil: MoreThanOrEqual(min(starts)) };
    await tx.db.update(Registration, affected, { holdUntil: offerDeadline(after, tx.now) });
  }
}

export async function followEventUpdate(
  tx: Transaction,
  { before, after, notifyRegistrants }: EventUpdate,
): Promise<void> {
  // Tidying up an old event is no news, unless the team has something to say.
  const isNews = !isOver(after, tx.now) || after.cancellationMessage !== null;
  if (before.status === 'CANCELLED' && after.status !== 'CANCELLED') await restoreCharges(tx, after.id);
  if ((before.status === 'CANCELLED') !== (after.status === 'CANCELLED') && isNews) {
    if (after.status === 'CANCELLED') await creditAllCharges(tx, after.id);
    const letter = after.status === 'CANCELLED' ? eventCancelledLetter : eventReinstatedLetter;
    await tellWithBalances(tx, after.id, letter(after));
  }
  const news = notifyRegistrants && after.status !== 'CANCELLED' && eventMovedLetter(before, after);
  if (news) await tell(tx, await findLive(tx, after.id), news);
  await adjustOffers(tx, before, after);
  await allocateSeats(tx, after);
  if (before.registrationMode !== after.registrationMode && !takesCandidates(await findSeating(tx, after))) {
    await serveCandidates(tx, await rereadEvent(tx, after.id), await findCandidateIds(tx, after.id));
  }
}

export async function requireRegistrantsTold(
  tx: Transaction,
  { id: eventId, status }: GameEvent,
): Promise<void> {
  if (status !== 'CANCELLED' && (await tx.db.existsBy(Registration, { eventId, status: Not('CANCELLED') }))) {
    throw new Refusal('INVALID_STATE', 'Cet événement a des inscrits : annulez-le avant de le supprimer.');
  }
}
