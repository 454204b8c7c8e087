import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toAmountText } from '../../shared/format/money';
import { amountInCents } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';

const schema = z.object({ amountCents: amountInCents });

interface Props {
  title: string;
  hint: string;
  submitLabel: string;
  initialCents?: number;
  onSubmit: (amountCents: number) => Promise<unknown>;
  onClose: () => void;
}

export function AmountDialog({ hint, initialCents, onSubmit, ...dialog }: Props): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: { amountCents: initialCents ? toAmountText(initialCents) : '' },
    async onSubmit({ amountCents }) {
      await onSubmit(amountCents);
      dialog.onClose();
    },
  });
  return (
    <FormDialog {...dialog} form={form}>
      <TextField
        control={form.control}
        name="amountCents"
        label="Montant en euros"
        hint={hint}
        inputMode="decimal"
        required
      />
    </FormDialog>
  );
}
