import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import { toast } from '../feedback/toasts';
import { optionalText } from '../forms/schema';
import { TextField } from '../forms/text-field';
import { useApiForm } from '../forms/use-api-form';
import {
  OwedAfterCancellingDocument,
  useCancelEventMutation,
  type OwedAfterCancellingQuery,
  type OwedAfterCancellingQueryVariables,
} from './cancel-event-dialog.generated';
import { FormDialog } from './form-dialog';

const query: TypedDocumentNode<OwedAfterCancellingQuery, OwedAfterCancellingQueryVariables> =
  OwedAfterCancellingDocument;

const schema = z.object({ message: optionalText });

export function CancelEventDialog({ eventId, onClose }: { eventId: string; onClose: () => void }): ReactNode {
  // Cancelling changes much of what any screen shows of the event.
  const [cancelEvent] = useCancelEventMutation({ refetchQueries: 'active' });
  const client = useApolloClient();
  const navigate = useNavigate();

  async function owesMoney(): Promise<boolean> {
    // The event is cancelled either way: a failure here must not say otherwise.
    const answer = await client
      .query({ query, variables: { id: eventId }, fetchPolicy: 'no-cache' })
      .catch(() => null);
    return Boolean(answer?.data?.event?.finances?.totals.toRefundCents);
  }

  const form = useApiForm({
    schema,
    initialValues: { message: '' },
    async onSubmit({ message }) {
      const { data } = await cancelEvent({ variables: { id: eventId, message } });
      const hasRefunds = data?.cancelEvent.viewerCan.manageMoney && (await owesMoney());
      toast('Événement annulé');
      onClose();
      if (hasRefunds) await navigate(`/events/${eventId}/manage/payments`);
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
