import type { ButtonProps } from '@chakra-ui/react';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import type { Account } from './account';
import { RefundDialog } from './refund-dialog';

export function RefundButton({ account, ...look }: ButtonProps & { account: Account }): ReactNode {
  const { refundableCents, refundableOnlineCents, refundAdvice } = account.payment;
  // With nothing to ask of a provider, the advice already says all there is to do.
  if (refundableCents === 0 || (refundAdvice && refundableOnlineCents === 0)) return null;
  return (
    <DialogButton
      variant="outline"
      {...look}
      dialog={(close) => <RefundDialog account={account} onClose={close} />}
    >
      <Undo2 />
      Rembourser
    </DialogButton>
  );
}
