import { typeset } from '../../../kernel/french.js';
import { formatAmount } from '../../../kernel/money.js';
import { METHOD_NAMES } from '../../registrations/index.js';
import type { PaymentAccount } from '../accounts/account.entity.js';
import { remainingCents } from '../checkouts/checkout.entity.js';
import type { Standing } from '../standing/standing.js';

export function refundAdviceOf(
  { owedCents, onlinePayments, checkouts, account }: Standing,
  accounts: PaymentAccount[],
): string | null {
  const sentences: string[] = [];
  let left = owedCents;
  for (const payment of onlinePayments) {
    const share = Math.min(left, remainingCents(payment));
    const checkout = checkouts.find(({ id }) => id === payment.checkoutId);
    left -= share;
    if (share === 0 || !checkout) continue;
    const name = METHOD_NAMES[checkout.provider];
    const task = `Remboursez ${formatAmount(share)} sur le site ${checkout.provider === 'STRIPE' ? 'de ' : 'd’'}${name} (paiement ${payment.externalId})`;
    // A former account is read for as long as it has its keys: a line entered by hand would count twice.
    const isRead = accounts.some(
      ({ id, sealedCredentials }) => id === payment.accountId && sealedCredentials,
    );
    const next = isRead
      ? ' : il s’inscrira ici tout seul.'
      : ', puis enregistrez ici le remboursement, avec le moyen « Autre ».';
    if (payment.accountId !== account?.id)
      sentences.push(`Le compte qui a reçu ce paiement n’est plus relié. ${task}${next}`);
    else if (payment.refundState === 'BY_HAND')
      sentences.push(`${name} n’a pas fait le remboursement demandé d’ici. ${task}${next}`);
  }
  if (left > 0)
    sentences.push(
      `Rendez ${formatAmount(left)} par virement, chèque ou espèces, puis enregistrez ici le remboursement.`,
    );
  return sentences.length > 0 ? typeset(sentences.join(' ')) : null;
}
