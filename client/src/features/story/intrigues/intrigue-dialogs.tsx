import type { ReactNode } from 'react';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import {
  useCreateIntrigueMutation,
  useUpdateIntrigueMutation,
  type CharacterNameFragment,
  type IntrigueFormFragment,
} from './intrigue-dialogs.generated';
import { IntrigueFields } from './intrigue-fields';
import { intrigueSchema, summarizeIntrigue, toIntrigueValues } from './intrigue-values';

interface Props {
  characters: CharacterNameFragment[];
  onClose: () => void;
}

export function CreateIntrigueDialog({
  eventId,
  characters,
  onClose,
}: Props & { eventId: string }): ReactNode {
  const [createIntrigue] = useCreateIntrigueMutation({
    onCompleted: () => toast('Intrigue créée avec succès\u00a0!'),
  });
  const form = useApiForm({
    schema: intrigueSchema,
    initialValues: toIntrigueValues(),
    onSubmit: (input) => createIntrigue({ variables: { eventId, input } }).then(onClose),
  });
  return (
    <FormDialog
      title="Créer une intrigue"
      form={form}
      submitLabel="Créer l’intrigue"
      busyLabel="Création…"
      onClose={onClose}
    >
      <IntrigueFields control={form.control} characters={characters} />
    </FormDialog>
  );
}

export function EditIntrigueDialog({
  intrigue,
  characters,
  onClose,
}: Props & { intrigue: IntrigueFormFragment }): ReactNode {
  const [updateIntrigue] = useUpdateIntrigueMutation({ onCompleted: () => toast('Intrigue mise à jour') });
  const form = useVersionedForm({
    schema: intrigueSchema,
    latest: { version: intrigue.version, values: toIntrigueValues(intrigue) },
    summarize: (values) => summarizeIntrigue(values, characters),
    onSubmit: (input, version) =>
      updateIntrigue({ variables: { id: intrigue.id, input: { ...input, version } } }).then(onClose),
  });
  return (
    <FormDialog
      title="Modifier l’intrigue"
      form={form}
      submitLabel="Sauvegarder"
      busyLabel="Sauvegarde…"
      onClose={onClose}
    >
      <IntrigueFields control={form.control} characters={characters} />
    </FormDialog>
  );
}
