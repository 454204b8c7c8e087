import { isPast } from 'date-fns';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { optionalText } from '../../../shared/forms/schema';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import { EVENT_STATUSES } from '../../../shared/event-status';
import type { EventFormFragment } from '../form/event-form.generated';
import { useUpdateEventMutation } from '../form/use-event-editor.generated';
import { useCancelEditedEventMutation } from './status-dialog.generated';

const STATUSES = ['PLANNED', 'CONFIRMED', 'COMPLETED', 'CANCELLED'] as const;

const schema = z.object({ status: z.enum(STATUSES), message: optionalText });

export function StatusDialog({
  event,
  onClose,
}: {
  event: EventFormFragment;
  onClose: () => void;
}): ReactNode {
  const { id } = event;
  const [updateEvent] = useUpdateEventMutation();
  const [cancelEvent] = useCancelEditedEventMutation();
  const form = useVersionedForm({
    schema,
    latest: { version: event.version, values: { status: event.status, message: '' } },
    summarize: ({ status, message }) => ({
      status: { label: 'Statut', text: EVENT_STATUSES[status].label },
      message: { label: 'Message', text: message },
    }),
    async onSubmit({ status, message }, version) {
      if (status !== event.status) {
        if (status === 'CANCELLED') await cancelEvent({ variables: { id, message } });
        else await updateEvent({ variables: { id, input: { status, version } } });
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

  return (
    <FormDialog
      title="Modifier le statut"
      form={form}
      submitLabel={isCancelling ? 'Confirmer l’annulation' : 'Sauvegarder'}
      dismissLabel={isCancelling ? 'Revenir' : undefined}
      onClose={onClose}
    >
      <SelectField control={control} name="status" label="Statut" options={options} />
      {isCancelling && (
        <>
          <Notice status="warning" title="Annuler l’événement&nbsp;?">
            Les inscriptions seront fermées et chaque personne inscrite sera prévenue par e-mail. Seul le
            propriétaire pourra le rétablir.
          </Notice>
          <TextField
            control={control}
            name="message"
            label="Message aux inscrits"
            hint="Il figurera dans l’e-mail et sur la page de l’événement."
            rows={3}
          />
        </>
      )}
    </FormDialog>
  );
}
