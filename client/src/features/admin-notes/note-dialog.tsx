import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { REFRESH_SCREEN } from '../../shared/admin/refresh';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { CheckboxField } from '../../shared/forms/checkbox-field';
import { SelectField } from '../../shared/forms/select-field';
import { TextField } from '../../shared/forms/text-field';
import { useVersionedForm } from '../../shared/forms/use-versioned-form';
import { PersonPicker } from '../../shared/pickers/person-picker';
import { blankNote, noteSchema, summarizeNote, valuesOf } from './note-values';
import {
  useCreateAdminNoteMutation,
  useUpdateAdminNoteMutation,
  type AdminNoteCardFragment,
} from './notes.generated';
import { NOTE_TYPES, VISIBILITIES } from './wording';

const optionsOf = (names: Record<string, string>): { value: string; label: string }[] =>
  Object.entries(names).map(([value, label]) => ({ value, label }));

interface Props {
  note?: AdminNoteCardFragment;
  /** Whom a new note is about. */
  userId?: string;
  onClose: () => void;
}

export function NoteDialog({ note, userId, onClose }: Props): ReactNode {
  const [create] = useCreateAdminNoteMutation(REFRESH_SCREEN);
  const [update] = useUpdateAdminNoteMutation(REFRESH_SCREEN);
  const form = useVersionedForm({
    schema: noteSchema,
    latest: { version: note?.version ?? null, values: note ? valuesOf(note) : blankNote(userId) },
    summarize: (values) => summarizeNote(values, note?.targetUser?.displayName),
    async onSubmit(input, version) {
      if (note) await update({ variables: { id: note.id, input: { ...input, version } } });
      else await create({ variables: { input } });
      toast(note ? 'Note modifiée' : 'Note administrative créée avec succès');
      onClose();
    },
  });
  const { control } = form;

  return (
    <FormDialog
      title={note ? 'Modifier la note' : 'Nouvelle note'}
      form={form}
      failureTitle={`Erreur lors de la ${note ? 'modification' : 'création'} de la note`}
      submitLabel={note ? 'Sauvegarder' : 'Créer la note'}
      onClose={onClose}
    >
      <TextField control={control} name="title" label="Titre" required />
      <TextField control={control} name="content" label="Contenu" rows={4} required />
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="5">
        <SelectField control={control} name="noteType" label="Type" options={optionsOf(NOTE_TYPES)} />
        <SelectField
          control={control}
          name="visibility"
          label="Visibilité"
          options={optionsOf(VISIBILITIES)}
        />
      </SimpleGrid>
      <PersonPicker control={control} name="targetUserId" label="Personne concernée" />
      <TextField control={control} name="tags" label="Mots-clés" hint="Séparés par des virgules." />
      <CheckboxField control={control} name="isImportant" label="Note importante" />
    </FormDialog>
  );
}
