import { formatAmount } from '../../../shared/format/money';
import { METHODS } from '../../../shared/payment-methods';
import type { AccountStandingFragment } from './account.generated';

type Standing = Pick<AccountStandingFragment, 'provider' | 'owedCents' | 'refundableOnlineCents'>;

/** What refunding this amount will do, one sentence for each part of it. */
export function describeRefund(
  cents: number,
  { provider, owedCents, refundableOnlineCents }: Standing,
): string[] {
  const onlineCents = Math.min(cents, refundableOnlineCents);
  return [
    provider &&
      onlineCents > 0 &&
      `Par ${METHODS[provider]}, sur le moyen de paiement d’origine\u00a0: ${formatAmount(onlineCents)}.`,
    cents > onlineCents &&
      `À rendre vous-même, puis à enregistrer ici\u00a0: ${formatAmount(cents - onlineCents)}.`,
    cents > owedCents &&
      `Inscrit comme remise, pour ne pas être réclamé à nouveau\u00a0: ${formatAmount(cents - owedCents)}.`,
  ].filter((sentence) => typeof sentence === 'string');
}
