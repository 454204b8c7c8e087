import { formatAmount } from '../../shared/format/money';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import type { Bill } from './bill';
import type { Occasion } from './use-payment-check';

interface Outcome {
  status: 'info' | 'success' | 'warning';
  title: string;
  text: string;
}

/** What is known once the provider has answered. Only the ledger can say that money came. */
export function describeOutcome(bill: Bill, occasion: Occasion): Outcome {
  const { status, dueCents, hasOpenCheckout, providerName, event, viewerCan } = bill;
  const latest = bill.ledger
    .filter(({ kind, method }) => kind === 'PAYMENT' && method === bill.provider)
    .at(-1);
  const gaveUp = occasion === 'abandoned' || occasion === 'failed';
  if (status === 'CANCELLED' && dueCents <= 0) {
    return {
      status: 'warning',
      title: 'Cette inscription est annulée.',
      text: 'La place n’est plus réservée. La page de l’événement indique s’il est possible de se réinscrire.',
    };
  }
  if (latest && (dueCents <= 0 || (!hasOpenCheckout && !gaveUp))) {
    const moment = formatZonedMoment(latest.createdAt, event.timeZone);
    return {
      status: 'success',
      title: `Paiement de ${formatAmount(latest.amountCents)} reçu.`,
      text: `Il a été enregistré le ${moment}. Son reçu est disponible plus bas.`,
    };
  }
  if (gaveUp) {
    return {
      status: occasion === 'failed' ? 'warning' : 'info',
      title: occasion === 'failed' ? 'Le paiement n’a pas abouti.' : 'Le paiement a été abandonné.',
      text: `${providerName} ne signale aucun nouveau paiement.${viewerCan.startCheckout ? ' Vous pouvez réessayer.' : ''}`,
    };
  }
  return {
    status: 'info',
    title: `${providerName} n’a pas confirmé de nouveau paiement.`,
    text: 'Si vous venez de payer, ne recommencez pas\u00a0: la vérification continue, et un e-mail vous préviendra.',
  };
}
