import type { LedgerKind } from '../../shared/api/schema.generated';
import { formatAmount } from '../../shared/format/money';
import type { StatusLook } from '../../shared/layout/status-badge';

/** True for money that changed hands, false for what sets the price. */
export const movesMoney = (kind: LedgerKind): boolean => kind === 'PAYMENT' || kind === 'REFUND';

/** What a line adds to its own total: the price, or what was paid. */
export function formatLineAmount({ kind, amountCents }: { kind: LedgerKind; amountCents: number }): string {
  const cents = kind === 'DISCOUNT' || kind === 'REFUND' ? -amountCents : amountCents;
  return cents < 0 ? `−\u00a0${formatAmount(-cents)}` : formatAmount(Math.abs(cents));
}

export function describeBalance({
  dueCents,
  paidCents,
}: {
  dueCents: number;
  paidCents: number;
}): StatusLook {
  if (dueCents > 0) return { label: `Reste à payer\u00a0: ${formatAmount(dueCents)}`, color: 'yellow' };
  if (dueCents < 0) return { label: `Trop-perçu\u00a0: ${formatAmount(-dueCents)}`, color: 'blue' };
  return { label: paidCents > 0 ? 'Tout est réglé' : 'Rien à payer', color: 'green' };
}
