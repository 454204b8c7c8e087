import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from '../../../shared/feedback/toasts';
import { Form } from '../../../shared/forms/form';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import { EventFields } from './event-fields';
import { useCreateEventMutation } from './create-event-form.generated';
import { BLANK_EVENT, eventSchema } from './event-values';
import { FIELD_NAMES } from './field-definitions';

export function CreateEventForm(): ReactNode {
  const navigate = useNavigate();
  const [createEvent] = useCreateEventMutation();
  const form = useApiForm({
    schema: eventSchema,
    initialValues: BLANK_EVENT,
    async onSubmit(input) {
      const { data } = await createEvent({ variables: { input } });
      toast('Événement créé avec succès');
      if (data) await navigate(`/events/${data.createEvent.id}`);
    },
  });
  useLeaveWarning(form);

  return (
    <Form form={form} submitLabel="Créer l’événement" busyLabel="Création…">
      <EventFields control={form.control} names={FIELD_NAMES} values={BLANK_EVENT} />
    </Form>
  );
}
