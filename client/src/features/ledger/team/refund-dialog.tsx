import { useApolloClient } from '@apollo/client/react';
import { Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { toFailure } from '../../../shared/api/failure';
import { refreshScreen } from '../../../shared/api/refresh-screen';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { formatAmount, parseAmount, toAmountText } from '../../../shared/format/money';
import { amountInCents } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { MOVES_TOTALS, type Account } from './account';
import { useRefundPaymentMutation, type AccountStandingFragment } from './account.generated';
import { describeRefund } from './describe-refund';

const schema = z.object({ amountCents: amountInCents });

function describeOutcome(after: AccountStandingFragment | null | undefined): string {
  if (after?.refundAdvice) return 'Il reste une somme à rendre vous-même';
  return after?.refundingCents ? 'Remboursement demandé' : 'Remboursement effectué';
}

export function RefundDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactNode {
  const { id, user, payment } = account;
  const client = useApolloClient();
  const [refund] = useRefundPaymentMutation(MOVES_TOTALS);
  // As when the dialog opened: a refund made meanwhile must be refused once, not repeated.
  const [seenCents, setSeenCents] = useState<number | undefined>(payment.refundableCents);
  const form = useApiForm({
    schema,
    initialValues: { amountCents: payment.owedCents > 0 ? toAmountText(payment.owedCents) : '' },
    async onSubmit({ amountCents }) {
      const refundableCents = seenCents ?? payment.refundableCents;
      try {
        const { data } = await refund({ variables: { id, amountCents, refundableCents } });
        toast(describeOutcome(data?.refundPayment.payment));
        onClose();
      } catch (error) {
        if (toFailure(error).code === 'CONFLICT') {
          await refreshScreen(client);
          setSeenCents(undefined);
        }
        throw error;
      }
    },
  });
  const cents = parseAmount(useWatch({ control: form.control, name: 'amountCents' })) ?? 0;

  return (
    <FormDialog
      title={`Rembourser ${user.displayName}`}
      form={form}
      submitLabel="Rembourser"
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="amountCents"
        label="Montant en euros"
        hint={`Au plus ${formatAmount(payment.refundableCents)}.`}
        inputMode="decimal"
        required
      />
      <Stack aria-live="polite" gap="2" textStyle="sm">
        {cents <= payment.refundableCents &&
          describeRefund(cents, payment).map((sentence) => <Text key={sentence}>{sentence}</Text>)}
      </Stack>
      {payment.provider === 'HELLOASSO' && payment.refundableOnlineCents > 0 && (
        <Text textStyle="sm" color="fg.muted">
          HelloAsso refuse le plus souvent de rembourser à distance. Vous lirez alors ici quoi faire sur son
          site.
        </Text>
      )}
    </FormDialog>
  );
}
