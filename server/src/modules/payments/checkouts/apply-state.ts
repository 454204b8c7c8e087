import { addHours } from 'date-fns/addHours';
import { addMinutes } from 'date-fns/addMinutes';
import type { Transaction } from '../../../kernel/context.js';
import { formatInstant, quoted } from '../../../kernel/french.js';
import { formatAmount } from '../../../kernel/money.js';
import type { CheckoutState } from '../../../kernel/payment-port.js';
import { type GameEvent, lockEventEvenDeleted } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { findRegistration } from '../../registrations/index.js';
import { raiseAlert } from '../alerts/alerts.js';
import { paymentLetter } from '../letters.js';
import { Checkout, OnlinePayment, PAGE_MINUTES } from './checkout.entity.js';
import { backOff, nextCheck, openUntil, patienceEnd } from './next-check.js';
import { recordPayment } from './record-payment.js';
import { extendHold, releaseIfUnpaid } from './release-seats.js';

const SECOND_CHANCE_HOURS = 48;

interface Reading extends CheckoutState {
  turn: number;
  startedAt: Date;
}

async function lockCheckout(tx: Transaction, id: string): Promise<{ event: GameEvent; checkout: Checkout }> {
  const event = await lockEventEvenDeleted(tx, (await tx.db.findOneByOrFail(Checkout, { id })).eventId);
  return { event, checkout: await tx.db.findOneByOrFail(Checkout, { id }) };
}

function statusOf(checkout: Checkout, { status, startedAt }: Reading, isPaid: boolean): Checkout['status'] {
  if (isPaid) return 'PAID';
  if (status === 'PROCESSING') return status;
  return status === 'OPEN' && checkout.status === 'OPEN' && startedAt < openUntil(checkout)
    ? 'OPEN'
    : 'ABANDONED';
}

export async function applyState(tx: Transaction, id: string, reading: Reading): Promise<void> {
  const { event, checkout } = await lockCheckout(tx, id);
  if (reading.turn <= checkout.readApplied) return;
  for (const payment of reading.payments) {
    if (reading.reference === id && payment.currency === 'EUR')
      await recordPayment(tx, event, checkout, payment);
    else await raiseAlert(tx, event, checkout, 'MISMATCH', payment.cents);
  }
  const payments = await tx.db.findBy(OnlinePayment, { checkoutId: id });
  const status = statusOf(checkout, reading, payments.length > 0);
  await tx.db.update(Checkout, id, {
    status,
    url: status === 'OPEN' ? checkout.url : null,
    readApplied: reading.turn,
    checkAt: nextCheck(
      { ...checkout, status },
      { event, payments, isClosed: reading.status === 'CLOSED' },
      tx.now,
    ),
  });
  if (status !== 'ABANDONED' || event.deletedAt) return;
  // The bank has turned down a payment that the player took for done.
  if (checkout.status === 'PROCESSING') await tellOfRefusedPayment(tx, event, checkout);
  await releaseIfUnpaid(tx, checkout.registrationId);
}

async function tellOfRefusedPayment(
  tx: Transaction,
  event: GameEvent,
  { registrationId, amountCents }: Checkout,
): Promise<void> {
  await extendHold(tx, registrationId, addHours(tx.now, SECOND_CHANCE_HOURS));
  const registration = await findRegistration(tx, registrationId);
  const paragraphs = [
    `Votre banque a refusé votre paiement de ${formatAmount(amountCents)} pour ${quoted(event.title)}.`,
  ];
  if (registration.holdUntil)
    paragraphs.push(
      `Votre place vous reste réservée jusqu’au ${formatInstant(registration.holdUntil, event.timeZone)}.`,
    );
  await notifyUsers(
    tx,
    [registration.userId],
    paymentLetter(event, registration, 'Paiement refusé', paragraphs),
  );
}

/** An outage keeps the seat, with time to pay once it is over. It cannot keep it for ever. */
export async function applyFailure(tx: Transaction, id: string): Promise<void> {
  const { checkout } = await lockCheckout(tx, id);
  if (tx.now > patienceEnd(checkout)) {
    await tx.db.update(Checkout, id, {
      // The seat goes, but a payment made before the outage must still be found.
      checkAt: checkout.status === 'OPEN' ? tx.now : null,
      url: null,
      status: checkout.status === 'PAID' ? 'PAID' : 'ABANDONED',
    });
    return;
  }
  const checkAt = backOff(checkout, tx.now, 2, checkout.status === 'OPEN' ? PAGE_MINUTES : 60);
  await tx.db.update(Checkout, id, { checkAt });
  if (checkout.status === 'OPEN' && checkout.deadline <= tx.now)
    await extendHold(tx, checkout.registrationId, addMinutes(checkAt, PAGE_MINUTES));
}
