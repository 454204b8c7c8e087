import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import type { LedgerKind, PaymentMethod } from '../../shared/api/schema.generated';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { toAmountText } from '../../shared/format/money';
import { RadioCards } from '../../shared/forms/radio-cards';
import { amountInCents, optionalText } from '../../shared/forms/schema';
import { SelectField } from '../../shared/forms/select-field';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { METHODS, movesMoney } from './describe-ledger';
import { useAddLedgerLineMutation } from './ledger.generated';
import { randomId } from '../../shared/api/random-id';

const ADJUSTMENTS = {
  DISCOUNT: { label: 'Remise', hint: 'Baisse le prix.' },
  CHARGE: { label: 'Supplément', hint: 'Augmente le prix.' },
  REFUND: { label: 'Remboursement', hint: 'Une somme que vous avez rendue.' },
};

const METHOD_OPTIONS = Object.entries(METHODS).map(([value, label]) => ({ value, label }));

const schema = z.object({
  kind: z.custom<LedgerKind>(),
  amountCents: amountInCents,
  method: z.custom<PaymentMethod>(),
  label: optionalText,
});

interface Props {
  registrationId: string;
  /** A payment has the dialog to itself. The other kinds share it. */
  firstKind: LedgerKind;
  /** Fills the amount in, when above zero. */
  suggestedCents: number;
  onClose: () => void;
}

export function LineDialog({ registrationId, firstKind, suggestedCents, onClose }: Props): ReactNode {
  // The server enters one line per id, however many times the form is sent.
  const [id] = useState(randomId);
  const [add] = useAddLedgerLineMutation({ refetchQueries: 'active' });
  const form = useApiForm({
    schema,
    initialValues: {
      kind: firstKind,
      amountCents: suggestedCents > 0 ? toAmountText(suggestedCents) : '',
      method: 'TRANSFER',
      label: '',
    },
    async onSubmit({ method, ...line }) {
      const input = { ...line, id, method: movesMoney(line.kind) ? method : null };
      await add({ variables: { registrationId, input } });
      toast(line.kind === 'PAYMENT' ? 'Paiement enregistré' : 'Ligne ajoutée');
      onClose();
    },
  });
  const { control } = form;
  const { value: kind, onChange: setKind } = useController({ control, name: 'kind' }).field;

  return (
    <FormDialog
      title={kind === 'PAYMENT' ? 'Enregistrer un paiement' : 'Ajuster ou rembourser'}
      form={form}
      submitLabel="Enregistrer"
      onClose={onClose}
    >
      {kind !== 'PAYMENT' && (
        <RadioCards label="Nature" options={ADJUSTMENTS} value={kind} onChange={setKind} />
      )}
      <TextField control={control} name="amountCents" label="Montant en euros" inputMode="decimal" required />
      {movesMoney(kind) && (
        <SelectField control={control} name="method" label="Moyen de paiement" options={METHOD_OPTIONS} />
      )}
      <TextField
        control={control}
        name="label"
        label="Libellé"
        hint="La personne inscrite le lira."
        required={kind === 'CHARGE'}
      />
    </FormDialog>
  );
}
