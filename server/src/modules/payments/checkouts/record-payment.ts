import type { Transaction } from '../../../kernel/context.js';
import type { ProviderPayment } from '../../../kernel/payment-port.js';
import { newId } from '../../../kernel/rows.js';
import type { GameEvent } from '../../events/index.js';
import {
  balanceOf,
  findLedgerLines,
  findRegistration,
  isSeated,
  journalRegistrations,
  LedgerLine,
  reversalOf,
} from '../../registrations/index.js';
import { PaymentAccount } from '../accounts/account.entity.js';
import { raiseAlert } from '../alerts/alerts.js';
import { acknowledgePayment, acknowledgeRefund } from '../letters.js';
import { findStandIns } from '../refunds/find-stand-ins.js';
import { type Checkout, OnlinePayment, unsentCents } from './checkout.entity.js';
import { closeCheckouts } from './close-checkouts.js';

async function writeLine(
  tx: Transaction,
  checkout: Checkout,
  onlinePaymentId: string,
  kind: 'PAYMENT' | 'REFUND',
  cents: number,
): Promise<void> {
  const { eventId, registrationId, accountId, provider: method } = checkout;
  const { isTest } = await tx.db.findOneByOrFail(PaymentAccount, { id: accountId });
  const name =
    kind === 'PAYMENT' ? 'Paiement en ligne' : cents > 0 ? 'Remboursement en ligne' : 'Remboursement échoué';
  const label = isTest ? `${name} (test)` : name;
  await tx.db.insert(LedgerLine, {
    id: newId(),
    eventId,
    registrationId,
    onlinePaymentId,
    kind,
    amountCents: cents,
    label,
    method,
    createdAt: tx.now,
  });
  await journalRegistrations(tx, 'ledger.synced', [await findRegistration(tx, registrationId)], {
    kind,
    cents,
  });
}

/** It confirms a seat that is still held, and never takes one. */
async function receive(
  tx: Transaction,
  event: GameEvent,
  checkout: Checkout,
  payment: ProviderPayment,
): Promise<OnlinePayment> {
  const { id: checkoutId, eventId, registrationId, accountId } = checkout;
  const { cents } = payment;
  const row: OnlinePayment = {
    ...{
      id: newId(),
      eventId,
      registrationId,
      checkoutId,
      accountId,
      externalId: payment.id,
      amountCents: cents,
    },
    ...{
      refundedCents: 0,
      refundingCents: 0,
      askedCents: 0,
      refundState: null,
      sendingUntil: null,
      createdAt: tx.now,
    },
  };
  await tx.db.insert(OnlinePayment, row);
  await writeLine(tx, checkout, row.id, 'PAYMENT', cents);
  await closeCheckouts(tx, { registrationId });

  const registration = await findRegistration(tx, registrationId);
  const { dueCents } = balanceOf(await findLedgerLines(tx, [registrationId]));
  if (cents !== checkout.amountCents) await raiseAlert(tx, event, checkout, 'WRONG_AMOUNT', cents);
  if (dueCents < 0) {
    const kind = isSeated(registration) && event.status !== 'CANCELLED' ? 'OVERPAID' : 'SEAT_GONE';
    await raiseAlert(tx, event, checkout, kind, Math.min(cents, -dueCents));
  }
  // One that was refunded before we heard of it buys no seat.
  if (payment.refundedCents + payment.refundingCents === 0)
    await acknowledgePayment(tx, event, registration, { cents, isEnough: cents >= checkout.amountCents });
  return row;
}

async function followRefunds(
  tx: Transaction,
  event: GameEvent,
  checkout: Checkout,
  known: OnlinePayment,
  payment: ProviderPayment,
): Promise<void> {
  const refundedCents = Math.min(payment.refundedCents, known.amountCents);
  const refundingCents = Math.min(payment.refundingCents, known.amountCents - refundedCents);
  const unsent = unsentCents({ ...known, refundedCents, refundingCents });
  const isLost = known.refundState === 'SENT' && (known.sendingUntil ?? tx.now) <= tx.now;
  const dropCents = known.refundedCents + known.refundingCents - refundedCents - refundingCents;
  const failedCents = Math.max(dropCents, isLost ? unsent : 0);
  const isDone = refundedCents >= known.askedCents;
  const refundState = failedCents > 0 ? 'BY_HAND' : isDone ? null : known.refundState;
  const askedCents =
    failedCents > 0
      ? Math.max(known.askedCents, known.refundedCents + known.refundingCents)
      : known.askedCents;
  await tx.db.update(OnlinePayment, known.id, { refundedCents, refundingCents, refundState, askedCents });

  const cents = refundedCents - known.refundedCents;
  const { eventId, registrationId } = checkout;
  const standIns = cents > 0 ? await findStandIns(tx, known, cents) : [];
  for (const line of standIns)
    await tx.db.insert(LedgerLine, { ...reversalOf(line), eventId, registrationId, createdAt: tx.now });
  if (cents !== 0) await writeLine(tx, checkout, known.id, 'REFUND', cents);
  if (cents > 0 && standIns.length === 0)
    await acknowledgeRefund(tx, event, await findRegistration(tx, registrationId), cents);
  if (failedCents > 0) await raiseAlert(tx, event, checkout, 'REFUND_FAILED', failedCents);
}

/** Writes the difference between what the provider says and what is known. The event is locked. */
export async function recordPayment(
  tx: Transaction,
  event: GameEvent,
  checkout: Checkout,
  payment: ProviderPayment,
): Promise<void> {
  const known =
    (await tx.db.findOneBy(OnlinePayment, { accountId: checkout.accountId, externalId: payment.id })) ??
    (await receive(tx, event, checkout, payment));
  await followRefunds(tx, event, checkout, known, payment);
  if (payment.isDisputed) await raiseAlert(tx, event, checkout, 'DISPUTED', payment.cents);
}
