import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { count } from '../../../shared/format/text';
import { canBeReminded, type Account } from '../team/account';
import { useRemind } from '../team/use-remind';

export function RemindAll({ eventId, accounts }: { eventId: string; accounts: Account[] }): ReactNode {
  const remind = useRemind(eventId);
  const debtors = accounts.filter(canBeReminded);
  if (debtors.length < 2) return null;
  const label = `Relancer ${count(debtors.length, 'personne')}`;
  return (
    <ConfirmButton
      variant="outline"
      question={`${label}\u00a0?`}
      consequence="Chacune recevra un e-mail avec ce qu’il lui reste à payer et la façon de le faire, sauf si elle a déjà été relancée aujourd’hui."
      confirmLabel="Envoyer les relances"
      onConfirm={() => remind(debtors)}
    >
      <BellRing />
      {label}
    </ConfirmButton>
  );
}
