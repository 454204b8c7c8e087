import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { optionalText, requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useSetPayeeMutation, type PayeeEventFragment } from './settings.generated';

const schema = z.object({
  name: requiredText,
  iban: optionalText,
  bic: optionalText,
  address: optionalText,
  instructions: optionalText,
});

interface Props {
  event: PayeeEventFragment;
  onClose: () => void;
}

export function PayeeDialog({ event: { id, payee }, onClose }: Props): ReactNode {
  const [save] = useSetPayeeMutation();
  const form = useApiForm({
    schema,
    initialValues: {
      name: payee?.name ?? '',
      iban: payee?.iban ?? '',
      bic: payee?.bic ?? '',
      address: payee?.address ?? '',
      instructions: payee?.instructions ?? '',
    },
    async onSubmit(input) {
      await save({ variables: { eventId: id, input } });
      toast('Bénéficiaire enregistré');
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog title="Bénéficiaire" form={form} submitLabel="Enregistrer" onClose={onClose}>
      <TextField
        control={control}
        name="name"
        label="Nom"
        hint="Le titulaire du compte, et l’ordre des chèques."
        required
      />
      <TextField
        control={control}
        name="iban"
        label="IBAN"
        hint="Pour les virements. S’il change, ceux qui gèrent les paiements sont prévenus."
      />
      <TextField control={control} name="bic" label="BIC" />
      <TextField control={control} name="address" label="Adresse" hint="Où envoyer les chèques." rows={2} />
      <TextField
        control={control}
        name="instructions"
        label="Consignes"
        hint="Lues par les personnes qui ont quelque chose à payer."
        rows={2}
      />
    </FormDialog>
  );
}
