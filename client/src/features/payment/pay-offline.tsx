import type { ReactNode } from 'react';
import type { PaymentMethod } from '../../shared/api/schema.generated';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { toast } from '../../shared/feedback/toasts';
import { formatAmount } from '../../shared/format/money';
import { eitherOf } from '../../shared/format/text';
import { FocusFallback } from '../../shared/layout/focus-fallback';
import type { Bill } from './bill';
import { usePayOfflineMutation } from './payment.generated';

const MEANS: Partial<Record<PaymentMethod, string>> = {
  TRANSFER: 'par virement',
  CHEQUE: 'par chèque',
  CASH: 'en espèces',
};

export function PayOffline({ bill: { id, dueCents, event } }: { bill: Bill }): ReactNode {
  const [payOffline] = usePayOfflineMutation();
  const means = eitherOf(event.paymentTerms.offlineMethods.flatMap((method) => MEANS[method] ?? []));
  return (
    <FocusFallback>
      <ConfirmButton
        variant="outline"
        question={`Payer ${means}\u00a0?`}
        consequence={`La place est confirmée tout de suite, et il restera ${formatAmount(dueCents)} à régler à l’équipe. La marche à suivre s’affichera ici.`}
        confirmLabel="Confirmer la place"
        onConfirm={() => payOffline({ variables: { id } }).then(() => toast('La place est confirmée.'))}
      >
        Payer autrement
      </ConfirmButton>
    </FocusFallback>
  );
}
