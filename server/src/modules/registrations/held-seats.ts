import type { Transaction } from '../../kernel/context.js';
import type { GameEvent } from '../events/index.js';
import { notifyUsers } from '../inbox/index.js';
import { confirmSeats } from './allocate-seats.js';
import { endRegistration } from './end-registration.js';
import { journalRegistrations } from './journal.js';
import { type Balance, balanceOf, findLedgerLines } from './ledger/balance.js';
import { adding, confirmedLetter, holdExpiredLetter, withBalance } from './letters.js';
import type { Registration } from './registration.entity.js';
import { awaitsPayment } from './seats.js';
import { findTerms, type PaymentTerms } from './terms/payment-terms.entity.js';

// Seats that await their payment. Each `event` is locked.

/** What is still to pay for a held seat to be confirmed. */
export function leastToConfirm({ chargedCents, paidCents }: Balance, { depositCents }: PaymentTerms): number {
  return Math.max(Math.min(depositCents || chargedCents, chargedCents) - paidCents, 0);
}

/** Says whether there was a held seat to confirm. `news` joins its letter. */
export async function confirmHeldSeat(
  tx: Transaction,
  event: GameEvent,
  registration: Registration,
  ...news: string[]
): Promise<boolean> {
  if (!awaitsPayment(registration)) return false;
  await confirmSeats(tx, [registration]);
  const { dueCents } = balanceOf(await findLedgerLines(tx, [registration.id]));
  const letter = withBalance(adding(confirmedLetter(event, registration), ...news), dueCents);
  await notifyUsers(tx, [registration.userId], letter);
  return true;
}

/** For when what they owe has gone down. */
export async function confirmIfCovered(
  tx: Transaction,
  event: GameEvent,
  registration: Registration,
  ...news: string[]
): Promise<boolean> {
  if (!awaitsPayment(registration)) return false;
  const balance = balanceOf(await findLedgerLines(tx, [registration.id]));
  return (
    leastToConfirm(balance, await findTerms(tx, event.id)) === 0 &&
    confirmHeldSeat(tx, event, registration, ...news)
  );
}

/** The caller has made sure that no payment is on its way. */
export async function releaseHeldSeat(
  tx: Transaction,
  event: GameEvent,
  registration: Registration,
): Promise<void> {
  if (await confirmIfCovered(tx, event, registration)) return;
  await journalRegistrations(tx, 'registration.hold_expired', [registration]);
  await endRegistration(tx, registration, holdExpiredLetter(event));
}
