import { Flex } from '@chakra-ui/react';
import { HandCoins, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { LineDialog } from './line-dialog';

export default function AddLine({
  registrationId,
  dueCents,
}: {
  registrationId: string;
  dueCents: number;
}): ReactNode {
  return (
    <Flex gap="2" wrap="wrap" direction={{ base: 'column', md: 'row' }}>
      <DialogButton
        variant={dueCents > 0 ? 'solid' : 'outline'}
        dialog={(close) => (
          <LineDialog
            registrationId={registrationId}
            firstKind="PAYMENT"
            suggestedCents={dueCents}
            onClose={close}
          />
        )}
      >
        <HandCoins />
        Enregistrer un paiement
      </DialogButton>
      <DialogButton
        variant="outline"
        dialog={(close) => (
          <LineDialog
            registrationId={registrationId}
            firstKind={dueCents < 0 ? 'REFUND' : 'DISCOUNT'}
            suggestedCents={-dueCents}
            onClose={close}
          />
        )}
      >
        <Plus />
        Ajuster ou rembourser
      </DialogButton>
    </Flex>
  );
}
