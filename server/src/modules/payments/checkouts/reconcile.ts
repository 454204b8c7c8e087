import { addMinutes } from 'date-fns/addMinutes';
import { Context, type Transaction } from '../../../kernel/context.js';
import { Job } from '../../../kernel/jobs.js';
import { type CheckoutState, PaymentFailed } from '../../../kernel/payment-port.js';
import { PaymentAccount } from '../accounts/account.entity.js';
import { gatewayOf, reportFailure } from '../accounts/gateway.js';
import { claimRefunds, sendRefund, settleSending } from '../refunds/send-refunds.js';
import { applyFailure, applyState } from './apply-state.js';
import { Checkout } from './checkout.entity.js';

/** A check whose job was lost is queued again after this. */
const REQUEUE_MINUTES = 10;
const CHECKS_PER_SWEEP = 200;

async function read(ctx: Context, account: PaymentAccount, id: string): Promise<CheckoutState> {
  const startedAt = ctx.now;
  const [{ turn, externalId, isDue }] = await ctx.db.query<
    [{ turn: number; externalId: string; isDue: boolean }]
  >(
    `WITH started AS (UPDATE checkouts SET reads_started = reads_started + 1, is_queued = false WHERE id = $1 RETURNING *)
     SELECT reads_started AS turn, external_id AS "externalId", deadline <= $2 AS "isDue" FROM started`,
    [id, startedAt],
  );
  const state = await gatewayOf(ctx, account).read(externalId, isDue);
  await ctx.transaction((tx) => applyState(tx, id, { ...state, turn, startedAt }));
  return state;
}

/**
 * Brings the ledger level with what the provider says of a checkout, and sends the refunds that wait. The only
 * way in for online money, whatever prompts it. Safe to run twice, and at once. Throws `PaymentFailed`.
 */
export async function reconcile({ services }: Context, id: string): Promise<void> {
  // The provider acts, not whoever asked.
  const ctx = new Context(services);
  const { accountId } = await ctx.db.findOneByOrFail(Checkout, { id });
  const account = await ctx.db.findOneByOrFail(PaymentAccount, { id: accountId });
  if (account.sealedCredentials === null) return;
  // Claimed before the read, which thus shows all that an earlier claim sent.
  const refunds = await claimRefunds(ctx, id);
  try {
    const { payments } = await read(ctx, account, id);
    for (const refund of refunds) await sendRefund(ctx, gatewayOf(ctx, account), refund, payments);
    if (refunds.length > 0) await read(ctx, account, id);
  } catch (error) {
    if (!(error instanceof PaymentFailed)) throw error;
    if (!error.isPassing) for (const refund of refunds) await settleSending(ctx, refund, 'BY_HAND');
    await ctx.transaction((tx) => applyFailure(tx, id));
    if (error.reason === 'BAD_KEY' || error.reason === 'NOT_ALLOWED')
      await reportFailure(ctx, account, error);
    // The dead key of a former account must not stop anyone from paying into the new one.
    if (error.isPassing || !account.retiredAt) throw error;
  }
}

/** After a failure, the checkout already says when to try again. */
export async function tryToReconcile(ctx: Context, id: string): Promise<void> {
  await reconcile(ctx, id).catch((error: unknown) => {
    if (!(error instanceof PaymentFailed)) throw error;
  });
}

export const checkJob = new Job<{ id: string }>(
  'payment.check',
  (ctx, { id }) => tryToReconcile(ctx, id),
  'SLOW',
);

async function queueChecks(tx: Transaction): Promise<void> {
  const due = await tx.db.query<{ id: string }[]>(
    `WITH queued AS (
       UPDATE checkouts SET check_at = $2 WHERE id IN (
         SELECT id FROM checkouts WHERE check_at <= $1 ORDER BY status = 'PAID', check_at LIMIT $3 FOR UPDATE SKIP LOCKED)
       RETURNING id
     ) SELECT id FROM queued`,
    [tx.now, addMinutes(tx.now, REQUEUE_MINUTES), CHECKS_PER_SWEEP],
  );
  await checkJob.enqueue(tx, due);
}

/** Finds what no notification reported. */
export function queueDueChecks(ctx: Context): Promise<void> {
  return ctx.transaction(queueChecks);
}
