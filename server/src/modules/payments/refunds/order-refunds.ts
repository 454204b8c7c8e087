import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { withLoaders } from '../../../kernel/loaders.js';
import { formatAmount } from '../../../kernel/money.js';
import { lockEvent } from '../../events/index.js';
import { addLedgerLine, journalRegistrations, lockRegistration } from '../../registrations/index.js';
import { Checkout, OnlinePayment, remainingCents, unsentCents } from '../checkouts/checkout.entity.js';
import { checkJob, tryToReconcile } from '../checkouts/reconcile.js';
import { findStanding, loadStandings, type Standing } from '../standing/standing.js';

export interface RefundRequest {
  registrationId: string;
  amountCents: number;
  refundableCents: number;
}

const isSending = ({ onlinePayments }: Standing): boolean =>
  onlinePayments.some((payment) => unsentCents(payment) > 0);

/** Spreads as much of `cents` as it can over their online payments. Returns the checkouts to reconcile. */
async function order(
  tx: Transaction,
  { registration, account, onlinePayments }: Standing,
  cents: number,
): Promise<string[]> {
  const checkoutIds: string[] = [];
  let left = cents;
  for (const payment of onlinePayments.filter(({ accountId }) => accountId === account?.id)) {
    const share = Math.min(left, remainingCents(payment));
    if (share === 0) continue;
    left -= share;
    const askedCents = payment.refundedCents + payment.refundingCents + share;
    await tx.db.update(OnlinePayment, payment.id, { askedCents, refundState: 'TO_SEND', sendingUntil: null });
    await tx.db.update(Checkout, payment.checkoutId, { checkAt: tx.now });
    checkoutIds.push(payment.checkoutId);
  }
  if (left < cents) await journalRegistrations(tx, 'refund.asked', [registration], { cents: cents - left });
  return checkoutIds;
}

async function orderRefund(
  tx: Transaction,
  { registrationId, amountCents, ...seen }: RefundRequest,
): Promise<string[]> {
  const { event, registration } = await lockRegistration(tx, registrationId);
  const standing = await findStanding(tx, registration, event);
  const { refundableCents, chargedCents, owedCents } = standing;
  if (seen.refundableCents !== refundableCents)
    throw new Refusal(
      'CONFLICT',
      'Les paiements de cette personne viennent de changer : vérifiez-les avant de rembourser.',
    );
  if (amountCents < 1) throw invalidFields({ amountCents: 'Le montant doit être supérieur à 0.' });
  if (amountCents > refundableCents)
    throw invalidFields({
      amountCents: `Le remboursement ne peut pas dépasser ce qui a été versé (${formatAmount(refundableCents)}).`,
    });
  if (isSending(standing))
    throw new Refusal('INVALID_STATE', 'Un remboursement est déjà en cours d’envoi : attendez son issue.');

  // Otherwise the player would owe it again.
  const waivedCents = Math.min(amountCents - owedCents, chargedCents);
  if (waivedCents > 0)
    await addLedgerLine(tx, registrationId, {
      kind: 'DISCOUNT',
      amountCents: waivedCents,
      label: 'Remise à rembourser',
    });
  return order(tx, standing, amountCents);
}

/** The order is stored first, so it survives an outage or a crash. */
export async function refundPayment(ctx: Context, request: RefundRequest): Promise<void> {
  for (const id of await ctx.transaction((tx) => orderRefund(tx, request))) await tryToReconcile(ctx, id);
}

export async function refundAllOwed(tx: Transaction, eventId: string): Promise<number> {
  let count = 0;
  for (const standing of await loadStandings(withLoaders(tx), await lockEvent(tx, eventId))) {
    const ids = isSending(standing) ? [] : await order(tx, standing, standing.owedCents);
    await checkJob.enqueue(
      tx,
      ids.map((id) => ({ id })),
    );
    if (ids.length > 0) count += 1;
  }
  return count;
}
