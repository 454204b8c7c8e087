import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { toast } from '../feedback/toasts';
import { optionalText } from '../forms/schema';
import { TextField } from '../forms/text-field';
import { useApiForm } from '../forms/use-api-form';
import { useCancelEventMutation } from './cancel-event-dialog.generated';
import { FormDialog } from './form-dialog';

const schema = z.object({ message: optionalText });

export function CancelEventDialog({ eventId, onClose }: { eventId: string; onClose: () => void }): ReactNode {
  // Cancelling changes much of what any screen shows of the event.
  const [cancelEvent] = useCancelEventMutation({ refetchQueries: 'active' });
  const form = useApiForm({
    schema,
    initialValues: { message: '' },
    async onSubmit({ message }) {
      await cancelEvent({ variables: { id: eventId, message } });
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
      <Text>
        Les inscriptions seront fermées et chaque personne inscrite sera prévenue par e-mail. Seul le
        propriétaire pourra rétablir l’événement.
      </Text>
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
