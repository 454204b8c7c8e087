import { z } from 'zod';
import type { CheckoutState, PaymentHint, ProviderPayment } from '../../../kernel/payment-port.js';
import { parseJson } from './send.js';

/** Any state that is not listed here counts as unpaid. */
const RECEIVED = ['Authorized', 'Refunding', 'Refunded', 'Contested'];
const FAILED_REFUNDS = ['Canceled', 'Error', 'Refused'];

const cents = z.int().min(0);
const metadata = z.object({ reference: z.string() }).optional().catch(undefined);

const paymentSchema = z.object({
  id: z.int(),
  amount: cents,
  amountTip: cents.nullish(),
  state: z.string(),
  refundOperations: z.array(z.object({ amount: cents, status: z.string().nullish() })).nullish(),
});

export const intentSchema = z.object({
  id: z.int(),
  metadata,
  order: z
    .object({ items: z.array(z.object({ amount: cents })).nullish(), payments: z.array(paymentSchema) })
    .nullish(),
});

function total(rows: { amount: number }[]): number {
  return rows.reduce((sum, { amount }) => sum + amount, 0);
}

function paymentOf(payment: z.output<typeof paymentSchema>, orderedCents: number): ProviderPayment {
  const { id, amount, amountTip, state } = payment;
  // The tip goes to HelloAsso, and its documentation does not say whether `amount` includes it.
  const received = amount - (amountTip ?? 0) === orderedCents ? orderedCents : amount;
  const refunds = (payment.refundOperations ?? []).filter(
    ({ status }) => !FAILED_REFUNDS.includes(status ?? ''),
  );
  const processed = total(refunds.filter(({ status }) => status === 'Processed'));
  const refundedCents = Math.min(received, state === 'Refunded' ? total(refunds) || received : processed);
  const left = received - refundedCents;
  const pending = state === 'Refunded' ? 0 : total(refunds) - processed;
  return {
    id: String(id),
    cents: received,
    currency: 'EUR',
    refundedCents,
    // A partial refund may be under way while the payment's state says nothing of it.
    refundingCents: Math.min(left, pending || (state === 'Refunding' ? left : 0)),
    isDisputed: state === 'Contested',
  };
}

/** An intent has no status: one that is open, refused or expired just has no order. */
export function stateOf({ metadata, order }: z.output<typeof intentSchema>): CheckoutState {
  const all = order?.payments ?? [];
  const payments = all
    .filter(({ state, amount }) => RECEIVED.includes(state) && amount > 0)
    .map((payment) => paymentOf(payment, total(order?.items ?? [])));
  const isProcessing = all.some(({ state }) => state === 'WaitingBankValidation');
  return {
    reference: metadata?.reference ?? null,
    status: isProcessing ? 'PROCESSING' : payments.length > 0 ? 'CLOSED' : 'OPEN',
    payments,
  };
}

const optionalId = z.int().transform(String).optional().catch(undefined);

const notificationSchema = z.object({
  eventType: z.string(),
  data: z.object({ id: optionalId, checkoutIntentId: optionalId }).catch({}),
  metadata,
});

export function readHelloAssoNotification(body: Buffer): PaymentHint | null {
  const notification = parseJson(notificationSchema, body.toString());
  if (!notification) return null;
  const { eventType, data } = notification;
  return {
    reference: notification.metadata?.reference,
    checkoutId: data.checkoutIntentId,
    paymentId: eventType === 'Payment' ? data.id : undefined,
  };
}
