import { formatAmount } from '../../../shared/format/money';
import { formatPlainDate } from '../../../shared/format/plain-date';
import type { AccountStandingFragment, MoneyAccountFragment } from './account.generated';

/** A registration whose money the viewer may read. */
export type Account = MoneyAccountFragment & {
  balance: NonNullable<MoneyAccountFragment['balance']>;
  payment: AccountStandingFragment;
};

export function isAccount<Row extends Partial<MoneyAccountFragment>>(row: Row): row is Row & Account {
  return Boolean(row.balance && row.payment);
}

/** Money moves the totals, the alerts and sometimes a seat. */
export const MOVES_TOTALS = { refetchQueries: 'active' } as const;

export function describeInstalment({
  kind,
  amountCents,
  dueOn,
  isOverdue,
}: AccountStandingFragment['instalments'][number]): string {
  const what = `${kind === 'DEPOSIT' ? 'Acompte' : 'Solde'} de ${formatAmount(amountCents)}`;
  if (!dueOn) return `${what}, sans échéance`;
  return `${what} ${isOverdue ? 'attendu depuis le' : 'pour le'} ${formatPlainDate(dueOn)}`;
}

export const canBeReminded = ({ payment }: Account): boolean =>
  payment.instalments.length > 0 && !payment.isProcessing;
