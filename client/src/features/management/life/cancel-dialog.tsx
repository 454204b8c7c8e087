import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { optionalText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { TeamTasksDocument } from '../team-tasks.generated';
import { useCancelEventMutation, type EventLifeFragment } from './event-life.generated';

const schema = z.object({ message: optionalText });

export function CancelDialog({
  event,
  onClose,
}: {
  event: EventLifeFragment;
  onClose: () => void;
}): ReactNode {
  const [cancelEvent] = useCancelEventMutation({ refetchQueries: [TeamTasksDocument] });
  const form = useApiForm({
    schema,
    initialValues: { message: '' },
    async onSubmit({ message }) {
      await cancelEvent({ variables: { id: event.id, message } });
      toast('Événement annulé');
      onClose();
    },
  });
  return (
    <FormDialog
      title="Annuler l’événement&nbsp;?"
      form={form}
      submitLabel="Annuler l’événement"
      dismissLabel="Revenir"
      onClose={onClose}
    >
      <Text>Les inscriptions seront fermées et chaque personne inscrite sera prévenue par e-mail.</Text>
      <TextField
        control={form.control}
        name="message"
        label="Votre message"
        hint="Facultatif. Il est envoyé dans cet e-mail et affiché sur la page de l’événement."
        rows={4}
      />
    </FormDialog>
  );
}
