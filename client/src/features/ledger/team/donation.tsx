import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { formatAmount, toAmountText } from '../../../shared/format/money';
import { amountInCents } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { QUIET } from '../../../shared/layout/quiet-button';
import { MOVES_TOTALS, type Account } from './account';
import { useCorrectDonationMutation } from './account.generated';

const schema = z.object({ amountCents: amountInCents });

function DonationDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactNode {
  const { donationCents } = account.payment;
  const [save] = useCorrectDonationMutation(MOVES_TOTALS);
  const form = useApiForm({
    schema,
    initialValues: { amountCents: donationCents > 0 ? toAmountText(donationCents) : '' },
    async onSubmit({ amountCents }) {
      await save({ variables: { id: account.id, amountCents } });
      toast(amountCents > 0 ? 'Don enregistré' : 'Don retiré');
      onClose();
    },
  });
  return (
    <FormDialog title="Don" form={form} submitLabel="Enregistrer" onClose={onClose}>
      <TextField
        control={form.control}
        name="amountCents"
        label="Montant en euros"
        hint="Il s’ajoute au prix et remplace le don précédent. Saisissez 0 pour le retirer."
        inputMode="decimal"
        required
      />
    </FormDialog>
  );
}

export function Donation({ account }: { account: Account }): ReactNode {
  const { donationCents, viewerCan } = account.payment;
  if (!viewerCan.setDonation) return null;
  return (
    <Flex gap="2" align="center" justify="space-between">
      <Text textStyle="sm">{donationCents > 0 ? `Don de ${formatAmount(donationCents)}` : 'Aucun don'}</Text>
      <DialogButton
        {...QUIET}
        variant="outline"
        dialog={(close) => <DonationDialog account={account} onClose={close} />}
      >
        {donationCents > 0 ? 'Modifier le don' : 'Ajouter un don'}
      </DialogButton>
    </Flex>
  );
}
