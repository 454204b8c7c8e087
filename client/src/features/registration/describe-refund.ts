import { formatAmount } from '../../shared/format/money';
import type { CancellationQuoteQuery } from './cancellation-quote.generated';

/** What cancelling now does to the money. Empty when none is at stake. */
export function describeRefund({ registration }: CancellationQuoteQuery): string {
  const quote = registration?.payment?.cancellation;
  if (!quote) return '';
  const { percent, dueCents } = quote;
  const share =
    percent > 0 && percent < 100
      ? `À cette date, ${100 - percent}\u00a0% du prix de la place restent dus. `
      : '';
  if (dueCents < 0) return `${share}L’équipe vous remboursera ${formatAmount(-dueCents)}.`;
  if (dueCents > 0) return `${share}Il vous restera ${formatAmount(dueCents)} à payer.`;
  if (registration.balance?.paidCents) return `${share}Rien ne vous sera remboursé.`;
  return registration.balance?.dueCents ? 'Vous n’aurez rien à payer.' : '';
}
