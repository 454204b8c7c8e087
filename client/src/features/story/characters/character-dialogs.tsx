import type { ReactNode } from 'react';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import {
  useCreateCharacterMutation,
  useUpdateCharacterMutation,
  type CharacterFormFragment,
} from './character-dialogs.generated';
import { CharacterFields } from './character-fields';
import { characterSchema, summarizeCharacter, toCharacterValues } from './character-values';

export function CreateCharacterDialog({
  eventId,
  onClose,
}: {
  eventId: string;
  onClose: () => void;
}): ReactNode {
  const [createCharacter] = useCreateCharacterMutation({
    onCompleted: () => toast('Personnage créé avec succès\u00a0!'),
  });
  const form = useApiForm({
    schema: characterSchema,
    initialValues: toCharacterValues(),
    onSubmit: (input) => createCharacter({ variables: { eventId, input } }).then(onClose),
  });
  return (
    <FormDialog
      title="Créer un nouveau personnage"
      form={form}
      submitLabel="Créer le personnage"
      busyLabel="Création…"
      onClose={onClose}
    >
      <CharacterFields control={form.control} />
    </FormDialog>
  );
}

export function EditCharacterDialog({
  character,
  onClose,
}: {
  character: CharacterFormFragment;
  onClose: () => void;
}): ReactNode {
  const [updateCharacter] = useUpdateCharacterMutation({ onCompleted: () => toast('Personnage mis à jour') });
  const form = useVersionedForm({
    schema: characterSchema,
    latest: { version: character.version, values: toCharacterValues(character) },
    summarize: summarizeCharacter,
    onSubmit: (input, version) =>
      updateCharacter({ variables: { id: character.id, input: { ...input, version } } }).then(onClose),
  });
  return (
    <FormDialog
      title="Modifier le personnage"
      form={form}
      submitLabel="Sauvegarder"
      busyLabel="Sauvegarde…"
      onClose={onClose}
    >
      <CharacterFields control={form.control} />
    </FormDialog>
  );
}
