import { formatAmount } from '../format/money';
import type { Figure } from './figure-cards';

interface Finances {
  totals: Record<`${'expected' | 'received' | 'refunded' | 'outstanding' | 'toRefund'}Cents`, number>;
  overdueCents: number;
}

/** False for an event where nothing was ever charged or paid. */
export const involvesMoney = ({ totals }: Finances): boolean =>
  totals.expectedCents !== 0 || totals.receivedCents !== 0;

export function moneyFigures({ totals, overdueCents }: Finances): Figure[] {
  const { expectedCents, receivedCents, outstandingCents, refundedCents, toRefundCents } = totals;
  return [
    { label: 'Attendu', value: formatAmount(expectedCents), note: 'Remises déduites' },
    { label: 'Encaissé', value: formatAmount(receivedCents), note: 'Avant remboursements' },
    {
      label: 'Reste à encaisser',
      value: formatAmount(outstandingCents),
      note: overdueCents > 0 ? `Dont ${formatAmount(overdueCents)} en retard` : 'Aucun retard',
    },
    {
      label: 'Remboursé',
      value: formatAmount(refundedCents),
      note: toRefundCents > 0 ? `Encore ${formatAmount(toRefundCents)} à rembourser` : 'Rien à rembourser',
    },
  ];
}
