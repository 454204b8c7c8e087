import { subDays } from 'date-fns/subDays';
import { IsNull, Not } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent, rereadEvent } from '../../events/index.js';
import { confirmHeldSeat, Registration, storeTerms } from '../../registrations/index.js';
import { closeCheckouts } from '../checkouts/close-checkouts.js';
import { PaymentAccount } from './account.entity.js';

const LONGEST_KEPT_DAYS = 30;

/** An event with checkouts is archived for years, which its key must not be. Restored later, it has no account. */
export async function retireAccountsOfDeletedEvents(ctx: Context): Promise<void> {
  await ctx.db.query(
    `WITH retired AS (
       UPDATE payment_accounts SET retired_at = deleted_at FROM events
       WHERE events.id = event_id AND retired_at IS NULL AND deleted_at < $1 RETURNING event_id
     )
     UPDATE payment_terms SET collects_online = false WHERE event_id IN (SELECT event_id FROM retired)`,
    [subDays(ctx.now, LONGEST_KEPT_DAYS)],
  );
}

/** A retired account keeps its credentials while money may still move through it. */
export async function eraseRetiredCredentials(ctx: Context): Promise<void> {
  await ctx.db.query(
    `WITH erased AS (
       UPDATE payment_accounts account SET sealed_credentials = NULL
       WHERE retired_at IS NOT NULL AND sealed_credentials IS NOT NULL AND (retired_at < $1 OR NOT (
         EXISTS (SELECT FROM checkouts WHERE account_id = account.id AND status <> 'PAID' AND check_at IS NOT NULL)
         OR EXISTS (SELECT FROM online_payments
           WHERE account_id = account.id AND (refunding_cents > 0 OR refund_state IN ('TO_SEND', 'SENT')))))
       RETURNING id
     ), unwatched AS (
       UPDATE checkouts SET check_at = NULL, url = NULL, status = CASE status WHEN 'PAID' THEN status ELSE 'ABANDONED' END
       WHERE account_id IN (SELECT id FROM erased)
     )
     UPDATE online_payments SET refunding_cents = 0, refund_state = NULL WHERE account_id IN (SELECT id FROM erased)`,
    [subDays(ctx.now, LONGEST_KEPT_DAYS)],
  );
}

/** Retires the live account of a locked event, unless it is `keptId`. Says whether there was one. */
export async function retireAccount(tx: Transaction, eventId: string, keptId?: string): Promise<boolean> {
  const live = await tx.db.findOneBy(PaymentAccount, {
    eventId,
    retiredAt: IsNull(),
    ...(keptId && { id: Not(keptId) }),
  });
  if (!live) return false;
  await tx.db.update(PaymentAccount, live.id, { retiredAt: tx.now });
  await closeCheckouts(tx, { accountId: live.id });
  return true;
}

export async function disconnectAccount(tx: Transaction, eventId: string): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  if (!(await retireAccount(tx, eventId))) return event;
  await storeTerms(tx, eventId, { collectsOnline: false });
  for (const held of await tx.db.findBy(Registration, { eventId, pendingReason: 'PAYMENT' }))
    await confirmHeldSeat(tx, event, held);
  await recordAudit(tx, 'payment_account.disconnected', { eventId });
  return rereadEvent(tx, eventId);
}
