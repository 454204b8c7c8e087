import { Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { randomId } from '../../../shared/api/random-id';
import type { LedgerKind, PaymentMethod } from '../../../shared/api/schema.generated';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { toAmountText } from '../../../shared/format/money';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { amountInCents, dateText, optionalText } from '../../../shared/forms/schema';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { METHODS, OF_PROVIDER } from '../../../shared/payment-methods';
import { movesMoney } from '../describe-ledger';
import { useAddLedgerLineMutation } from '../ledger.generated';
import { MOVES_TOTALS, type Account } from './account';

const ADJUSTMENTS = {
  DISCOUNT: { label: 'Remise', hint: 'Baisse le prix.' },
  CHARGE: { label: 'Supplément', hint: 'Augmente le prix.' },
  REFUND: { label: 'Somme rendue', hint: 'Déjà remboursée à la main.' },
};

const TITLES = {
  PAYMENT: 'Enregistrer un paiement',
  REFUND: 'Enregistrer un remboursement',
  DISCOUNT: 'Ajuster le compte',
};

const DONE: Partial<Record<LedgerKind, string>> = {
  PAYMENT: 'Paiement enregistré',
  REFUND: 'Remboursement enregistré',
};

const BY_HAND = ['TRANSFER', 'CHEQUE', 'CASH', 'OTHER'] as const;
const METHOD_OPTIONS = BY_HAND.map((value) => ({ value, label: METHODS[value] }));

const schema = z.object({
  kind: z.custom<LedgerKind>(),
  amountCents: amountInCents,
  method: z.custom<PaymentMethod>(),
  valueDay: dateText,
  label: optionalText,
});

interface Props {
  account: Account;
  /** With a discount, the other adjustments are offered too. */
  firstKind: keyof typeof TITLES;
  /** Fills the amount in, when above zero. */
  suggestedCents?: number;
  onClose: () => void;
}

export function LineDialog({ account, firstKind, suggestedCents = 0, onClose }: Props): ReactNode {
  const { user, payment } = account;
  // The server enters one line per id, however many times the form is sent.
  const [id] = useState(randomId);
  const [add] = useAddLedgerLineMutation(MOVES_TOTALS);
  const form = useApiForm({
    schema,
    initialValues: {
      kind: firstKind,
      amountCents: suggestedCents > 0 ? toAmountText(suggestedCents) : '',
      method: 'TRANSFER',
      valueDay: '',
      label: '',
    },
    async onSubmit({ method, valueDay, ...line }) {
      const movement = movesMoney(line.kind) && { method, valueDay: valueDay || null };
      await add({ variables: { registrationId: account.id, input: { ...line, ...movement, id } } });
      toast(DONE[line.kind] ?? 'Ligne ajoutée');
      onClose();
    },
  });
  const { control } = form;
  const { value: kind, onChange: setKind } = useController({ control, name: 'kind' }).field;

  return (
    <FormDialog title={TITLES[firstKind]} form={form} submitLabel="Enregistrer" onClose={onClose}>
      <Text>
        <strong>{user.displayName}</strong> · {payment.reference}
      </Text>
      {firstKind === 'DISCOUNT' && (
        <RadioCards label="Nature" options={ADJUSTMENTS} value={kind} onChange={setKind} />
      )}
      {kind === 'REFUND' && payment.provider && payment.refundableOnlineCents > 0 && (
        <Notice
          status="warning"
          title={`Un remboursement fait sur le site ${OF_PROVIDER[payment.provider]} s’inscrit tout seul. N’enregistrez ici que ce que vous avez rendu autrement.`}
        />
      )}
      <TextField control={control} name="amountCents" label="Montant en euros" inputMode="decimal" required />
      {movesMoney(kind) && (
        <>
          <SelectField control={control} name="method" label="Moyen de paiement" options={METHOD_OPTIONS} />
          <TextField
            control={control}
            name="valueDay"
            type="date"
            label="Date de l’opération"
            hint="Laissez vide si c’est aujourd’hui."
          />
        </>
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
