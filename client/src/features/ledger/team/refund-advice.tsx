import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import type { Account } from './account';
import { LineDialog } from './line-dialog';

/** What must go back by hand, and the way to record it. */
export function RefundAdvice({ account }: { account: Account }): ReactNode {
  const { refundAdvice, owedCents, refundableOnlineCents } = account.payment;
  if (!refundAdvice) return null;
  return (
    <Flex gap="3" p="3" align="center" wrap="wrap" bg="blue.subtle" rounded="l2">
      <Text flex="1 1 16rem" minW="0" textStyle="sm" color="blue.fg">
        {refundAdvice}
      </Text>
      <DialogButton
        variant="outline"
        bg="bg.panel"
        dialog={(close) => (
          <LineDialog
            account={account}
            firstKind="REFUND"
            suggestedCents={owedCents - refundableOnlineCents}
            onClose={close}
          />
        )}
      >
        Enregistrer le remboursement
      </DialogButton>
    </Flex>
  );
}
