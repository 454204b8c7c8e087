import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from '../../../shared/feedback/toasts';
import { Form } from '../../../shared/forms/form';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import { ButtonLink } from '../../../shared/layout/button-link';
import { EventFields } from './event-fields';
import { useUpdateEventMutation, type EventFormFragment } from './event-form.generated';
import { eventSchema, summarizeEvent, toEventValues } from './event-values';

export function EditEventForm({ event }: { event: EventFormFragment }): ReactNode {
  const eventPath = `/events/${event.id}`;
  const navigate = useNavigate();
  const [updateEvent] = useUpdateEventMutation();
  const form = useVersionedForm({
    schema: eventSchema,
    latest: { version: event.version, values: toEventValues(event) },
    summarize: summarizeEvent,
    async onSubmit(input, version) {
      await updateEvent({ variables: { id: event.id, input: { ...input, version } } });
      toast('Événement mis à jour avec succès');
      await navigate(eventPath);
    },
  });
  useLeaveWarning(form);

  return (
    <Form
      form={form}
      submitLabel="Sauvegarder"
      busyLabel="Sauvegarde…"
      secondaryAction={
        <ButtonLink to={eventPath} variant="outline" colorPalette="gray">
          Annuler
        </ButtonLink>
      }
    >
      <EventFields control={form.control} />
    </Form>
  );
}
