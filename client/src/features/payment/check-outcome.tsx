import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import type { Bill } from './bill';
import { describeOutcome } from './describe-outcome';
import type { PaymentCheck } from './use-payment-check';

export function CheckOutcome({ bill, check }: { bill: Bill; check: PaymentCheck }): ReactNode {
  if (check.isRunning) return <Notice status="info" title="Vérification du paiement en cours…" />;
  if (bill.isProcessing) {
    return (
      <Notice status="info" title="Votre paiement attend la réponse de la banque.">
        Vous n’avez rien à faire, et un e-mail vous préviendra.
        {bill.isHeld && ' La place reste réservée en attendant.'}
      </Notice>
    );
  }
  if (check.failure && bill.dueCents > 0) {
    return (
      <Notice status="warning" title={check.failure.message}>
        <Button variant="outline" onClick={check.run}>
          Vérifier à nouveau
        </Button>
      </Notice>
    );
  }
  if (!check.occasion) return null;
  const { text, ...notice } = describeOutcome(bill, check.occasion);
  return <Notice {...notice}>{text}</Notice>;
}
