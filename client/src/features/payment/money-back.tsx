import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { formatAmount } from '../../shared/format/money';
import type { Bill } from './bill';

export function MoneyBack({ bill: { owedCents, refundingCents } }: { bill: Bill }): ReactNode {
  return (
    <>
      {refundingCents > 0 && (
        <Notice status="info" title={`Un remboursement de ${formatAmount(refundingCents)} est en cours.`}>
          Il arrivera sur le moyen de paiement utilisé, ce qui peut prendre quelques jours.
        </Notice>
      )}
      {owedCents > 0 && (
        <Notice status="info" title={`L’équipe doit vous rembourser ${formatAmount(owedCents)}.`}>
          Le remboursement apparaîtra sur cette page une fois effectué.
        </Notice>
      )}
    </>
  );
}
