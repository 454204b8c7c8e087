import { addDays } from 'date-fns/addDays';
import type { Transaction } from '../../../kernel/context.js';
import { findLedgerLines, isReversible, type LedgerLine } from '../../registrations/index.js';
import { PaymentAccount } from '../accounts/account.entity.js';
import type { OnlinePayment } from '../checkouts/checkout.entity.js';

/**
 * The lines that a treasurer entered for a refund made at the provider while the account was not read. They are
 * known by their exact amount, when the account reports it as it catches up.
 */
export async function findStandIns(
  tx: Transaction,
  { accountId, registrationId, createdAt: paidAt, refundState }: OnlinePayment,
  cents: number,
): Promise<LedgerLine[]> {
  const { connectedAt } = await tx.db.findOneByOrFail(PaymentAccount, { id: accountId });
  if (refundState !== null || tx.now > addDays(connectedAt, 1)) return [];
  const lines = await findLedgerLines(tx, [registrationId]);
  const entered = lines.filter(
    (line) =>
      line.kind === 'REFUND' &&
      line.method === 'OTHER' &&
      line.createdAt >= paidAt &&
      line.createdAt < connectedAt &&
      isReversible(line, lines),
  );
  if (entered.reduce((sum, { amountCents }) => sum + amountCents, 0) === cents) return entered;
  return entered.filter(({ amountCents }) => amountCents === cents).slice(-1);
}
