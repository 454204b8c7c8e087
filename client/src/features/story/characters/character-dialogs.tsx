import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import { toast } from '../../../shared/feedback/toasts';
import { optionalText, requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { DraftDialog } from '../../../shared/dialogs/draft-dialog';
import { useDialogDraft } from '../../../shared/forms/use-dialog-draft';
import { RichTextField } from '../editor/rich-text-field';
import { useCreateCharacterMutation } from './character-dialogs.generated';

const schema = z.object({ name: requiredText, description: optionalText, background: optionalText });

export function CreateCharacterDialog({
  eventId,
  onClose,
}: {
  eventId: string;
  onClose: () => void;
}): ReactNode {
  const navigate = useNavigate();
  const [createCharacter] = useCreateCharacterMutation();
  const values = { name: '', description: '', background: '' };
  const draft = useDialogDraft(`character:${eventId}`, { version: null, values }, onClose);
  const form = useApiForm({
    schema,
    initialValues: values,
    async onSubmit(input) {
      const { data } = await createCharacter({ variables: { eventId, input } });
      toast('Personnage créé avec succès\u00a0!');
      await navigate(`/events/${eventId}/characters/${data?.createCharacter.id}`);
      draft.close();
    },
  });
  const { control } = form;
  const name = useWatch({ control, name: 'name' });
  return (
    <DraftDialog
      title="Créer un nouveau personnage"
      form={form}
      submitLabel="Créer le personnage"
      busyLabel="Création…"
      failureTitle="Erreur lors de la création du personnage"
      draft={draft}
      isWaiting={!name.trim()}
    >
      <TextField control={control} name="name" label="Nom du personnage" required />
      <RichTextField
        control={control}
        name="description"
        label="Description"
        hint="Ce que tout le monde peut savoir de lui, sans secret."
        rows={2}
      />
      <RichTextField
        control={control}
        name="background"
        label="Histoire personnelle"
        hint="Elle n’est lue que par l’équipe et par son interprète."
        rows={4}
      />
      <Text textStyle="sm" color="fg.muted">
        Le nom suffit. Portrait, secrets et costume s’écrivent à l’étape suivante.
      </Text>
    </DraftDialog>
  );
}
