import type { ButtonProps } from '@chakra-ui/react';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import type { Account } from './account';
import { LineDialog } from './line-dialog';

export function PaymentButton({ account, ...look }: ButtonProps & { account: Account }): ReactNode {
  const { dueCents } = account.balance;
  return (
    <DialogButton
      variant="outline"
      {...look}
      dialog={(close) => (
        <LineDialog account={account} firstKind="PAYMENT" suggestedCents={dueCents} onClose={close} />
      )}
    >
      <HandCoins />
      Enregistrer un paiement
    </DialogButton>
  );
}
