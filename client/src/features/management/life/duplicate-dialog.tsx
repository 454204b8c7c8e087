import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { optionalInstant, zoneHint } from '../../../shared/forms/wall-time';
import {
  useCopyAllowanceQuery,
  useCopyManagedEventMutation,
  type EventLifeFragment,
} from './event-life.generated';

export function DuplicateDialog({
  event,
  onClose,
}: {
  event: EventLifeFragment;
  onClose: () => void;
}): ReactNode {
  const { id, timeZone } = event;
  const navigate = useNavigate();
  // Only a forewarning: the copy itself is refused with the same words.
  const refusal = useCopyAllowanceQuery().data?.eventCreation.refusal;
  const [duplicate] = useCopyManagedEventMutation();
  const form = useApiForm({
    schema: z.object({ title: requiredText, eventDate: optionalInstant(timeZone) }),
    initialValues: { title: `${event.title} (copie)`, eventDate: '' },
    async onSubmit(input) {
      const { data } = await duplicate({ variables: { id, input } });
      toast('Copie créée');
      if (data) await navigate(`/events/${data.duplicateEvent.id}`);
    },
  });
  return (
    <FormDialog title="Dupliquer l’événement" form={form} submitLabel="Créer la copie" onClose={onClose}>
      {refusal && !form.failure && <Notice status="warning" title={refusal} />}
      <Text>
        La copie reprend les réglages, l’image et l’histoire, sans l’équipe, les inscrits ni les messages.
        Elle reste privée jusqu’à ce que vous la publiiez.
      </Text>
      <TextField control={form.control} name="title" label="Titre de la copie" required />
      <TextField
        control={form.control}
        name="eventDate"
        type="datetime-local"
        label="Nouvelle date"
        hint={`Facultative. ${zoneHint(timeZone)}`}
      />
    </FormDialog>
  );
}
