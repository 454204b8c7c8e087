import type { ReactNode } from 'react';
import { toast } from '../../../../shared/feedback/toasts';
import { Form } from '../../../../shared/forms/form';
import { useLeaveWarning } from '../../../../shared/forms/use-leave-warning';
import { useVersionedForm } from '../../../../shared/forms/use-versioned-form';
import {
  useSetFreeCancellationMutation,
  useSetPaymentTermsMutation,
  type TermsEventFragment,
} from '../settings.generated';
import { RefundFields } from './refund-fields';
import { DueDateFields, ExtraFields, MethodFields } from './terms-fields';
import { OFFLINE_METHODS, summarizeTerms, termsSchema, toTermsRow } from './terms-values';

export function TermsForm({ event }: { event: TermsEventFragment }): ReactNode {
  const eventId = event.id;
  const [saveTerms] = useSetPaymentTermsMutation({ refetchQueries: 'active' });
  const [saveHours] = useSetFreeCancellationMutation();
  const form = useVersionedForm({
    schema: termsSchema,
    latest: toTermsRow(event),
    summarize: summarizeTerms,
    async onSubmit({ TRANSFER, CHEQUE, CASH, chargeRegistered, freeCancellationHours, ...terms }, version) {
      if (isEdited(freeCancellationHours))
        await saveHours({ variables: { eventId, hours: freeCancellationHours } });
      const offlineMethods = OFFLINE_METHODS.filter((method) => ({ TRANSFER, CHEQUE, CASH })[method]);
      const input = { ...terms, offlineMethods, version };
      const { data } = await saveTerms({ variables: { eventId, input, chargeRegistered } });
      toast('Conditions enregistrées');
      return data && toTermsRow(data.setPaymentTerms);
    },
  });
  useLeaveWarning(form);

  // The limit belongs to the event: left alone here, it must not undo an edit made elsewhere.
  function isEdited(hours: number): boolean {
    return String(hours) !== form.base.values.freeCancellationHours;
  }

  const fields = { event, control: form.control };
  return (
    <Form form={form} submitLabel="Enregistrer les conditions" isLong>
      <MethodFields {...fields} />
      <DueDateFields {...fields} />
      <ExtraFields {...fields} />
      <RefundFields {...fields} />
    </Form>
  );
}
