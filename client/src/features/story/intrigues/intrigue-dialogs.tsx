import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import type { Importance } from '../../../shared/api/schema.generated';
import { toast } from '../../../shared/feedback/toasts';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { DraftDialog } from '../../../shared/dialogs/draft-dialog';
import { useDialogDraft } from '../../../shared/forms/use-dialog-draft';
import { useCreateIntrigueMutation } from './intrigue-dialogs.generated';
import { INTRIGUE_TYPES, intrigueSchema } from './intrigue-values';
import { toOptions } from '../to-options';

const schema = z.pick(intrigueSchema, { title: true, importance: true });

interface Props {
  eventId: string;
  importance: Importance;
  onClose: () => void;
}

export function NewIntrigueDialog({ eventId, importance, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const [createIntrigue] = useCreateIntrigueMutation();
  const values = { title: '', importance };
  const draft = useDialogDraft(`intrigue:${eventId}`, { version: null, values }, onClose);
  const form = useApiForm({
    schema,
    initialValues: values,
    async onSubmit(input) {
      const { data } = await createIntrigue({ variables: { eventId, input } });
      toast('Intrigue créée avec succès\u00a0!');
      await navigate(`/events/${eventId}/intrigues/${data?.createIntrigue.id}`);
      draft.close();
    },
  });
  return (
    <DraftDialog
      title="Créer une intrigue"
      form={form}
      submitLabel="Créer l’intrigue"
      busyLabel="Création…"
      draft={draft}
    >
      <TextField control={form.control} name="title" label="Titre" required />
      <SelectField
        control={form.control}
        name="importance"
        label="Type"
        options={toOptions(INTRIGUE_TYPES)}
      />
      <Text textStyle="sm" color="fg.muted">
        Sa description, ses phases et le texte de chaque personnage s’écrivent à l’étape suivante.
      </Text>
    </DraftDialog>
  );
}
