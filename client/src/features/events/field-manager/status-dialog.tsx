import { isPast } from 'date-fns';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { CancelEventDialog } from '../../../shared/dialogs/cancel-event-dialog';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { SelectField } from '../../../shared/forms/select-field';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import { EVENT_STATUSES } from '../../../shared/event-status';
import type { EventFormFragment } from '../form/event-form.generated';
import { useUpdateEventMutation } from '../form/use-event-editor.generated';

const STATUSES = ['PLANNED', 'CONFIRMED', 'COMPLETED', 'CANCELLED'] as const;

const schema = z.object({ status: z.enum(STATUSES) });

export function StatusDialog({
  event,
  onClose,
}: {
  event: EventFormFragment;
  onClose: () => void;
}): ReactNode {
  const { id } = event;
  const [updateEvent] = useUpdateEventMutation();
  const [isConfirming, setIsConfirming] = useState(false);
  const form = useVersionedForm({
    schema,
    latest: { version: event.version, values: { status: event.status } },
    summarize: ({ status }) => ({ status: { label: 'Statut', text: EVENT_STATUSES[status].label } }),
    async onSubmit({ status }, version) {
      if (status !== event.status) {
        if (status === 'CANCELLED') {
          setIsConfirming(true);
          return;
        }
        await updateEvent({ variables: { id, input: { status, version } } });
        toast('Événement mis à jour avec succès');
      }
      onClose();
    },
  });
  const { control } = form;
  const isCancelling = useWatch({ control, name: 'status' }) === 'CANCELLED' && event.status !== 'CANCELLED';
  const hasStarted = event.eventDate !== null && isPast(event.eventDate);
  const options = STATUSES.filter((status) => status !== 'COMPLETED' || hasStarted).map((value) => ({
    value,
    label: EVENT_STATUSES[value].label,
  }));

  if (isConfirming) return <CancelEventDialog eventId={id} onClose={onClose} />;
  return (
    <FormDialog
      title="Modifier le statut"
      form={form}
      submitLabel={isCancelling ? 'Continuer' : 'Sauvegarder'}
      onClose={onClose}
    >
      <SelectField control={control} name="status" label="Statut" options={options} />
    </FormDialog>
  );
}
