import { addMinutes } from 'date-fns/addMinutes';
import type { Context } from '../../../kernel/context.js';
import { PaymentFailed, type PaymentGateway, type ProviderPayment } from '../../../kernel/payment-port.js';
import { newId } from '../../../kernel/rows.js';
import { lockEventEvenDeleted } from '../../events/index.js';
import { Checkout, OnlinePayment } from '../checkouts/checkout.entity.js';

/** Long enough for a request whose answer was lost to show at the provider. HelloAsso cannot tell a repeat. */
const SENDING_MINUTES = 5;

export type Claim = Pick<OnlinePayment, 'id' | 'eventId' | 'checkoutId' | 'externalId' | 'askedCents'>;

/** Each refund goes to one caller at a time. */
export function claimRefunds(ctx: Context, checkoutId: string): Promise<Claim[]> {
  return ctx.db.query(
    `WITH claimed AS (
       UPDATE online_payments SET sending_until = $3
       WHERE checkout_id = $1 AND refund_state = 'TO_SEND' AND (sending_until IS NULL OR sending_until <= $2) RETURNING *
     ) SELECT id, event_id AS "eventId", checkout_id AS "checkoutId", external_id AS "externalId", asked_cents AS "askedCents"
     FROM claimed`,
    [checkoutId, ctx.now, addMinutes(ctx.now, SENDING_MINUTES)],
  );
}

export function settleSending(
  ctx: Context,
  { id, eventId, checkoutId, askedCents }: Claim,
  refundState: 'SENT' | 'BY_HAND',
): Promise<void> {
  return ctx.transaction(async (tx) => {
    await lockEventEvenDeleted(tx, eventId);
    const sendingUntil = addMinutes(tx.now, SENDING_MINUTES);
    await tx.db.update(
      OnlinePayment,
      { id, askedCents, refundState: 'TO_SEND' },
      { refundState, sendingUntil },
    );
    // A read that started before the request knows nothing of it.
    await tx.db.update(Checkout, checkoutId, { readApplied: () => 'reads_started' });
  });
}

/** Sends what `payments`, just read, show to be missing. A failure that may pass leaves it for the next check. */
export async function sendRefund(
  ctx: Context,
  gateway: PaymentGateway,
  claim: Claim,
  payments: ProviderPayment[],
): Promise<void> {
  const payment = payments.find(({ id }) => id === claim.externalId);
  if (!payment) return settleSending(ctx, claim, 'BY_HAND');
  const cents = claim.askedCents - payment.refundedCents - payment.refundingCents;
  try {
    if (cents > 0) await gateway.refund(payment, cents, newId());
  } catch (error) {
    if (!(error instanceof PaymentFailed) || error.isPassing) throw error;
    return settleSending(ctx, claim, 'BY_HAND');
  }
  return settleSending(ctx, claim, 'SENT');
}
