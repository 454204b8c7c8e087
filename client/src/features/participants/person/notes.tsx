import { Box, Flex, Text } from '@chakra-ui/react';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { formatRelative } from '../../../shared/format/dates';
import { requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { FocusFallback } from '../../../shared/layout/focus-fallback';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { ICON_ONLY } from '../looks';
import { useAddNoteMutation, useDeleteNoteMutation, type NoteFragment } from './notes.generated';

const WHO_READS = 'Seuls les organisateurs qui gèrent les inscriptions lisent cette rubrique.';

export function Notes({
  registrationId,
  notes,
}: {
  registrationId: string;
  notes: NoteFragment[];
}): ReactNode {
  const add = (
    <DialogButton
      variant="outline"
      aria-label="Ajouter une note"
      dialog={(close) => <NoteDialog registrationId={registrationId} onClose={close} />}
    >
      <Plus />
      Ajouter
    </DialogButton>
  );
  return (
    <Box tabIndex={-1} outline="none">
      <Section title="Notes privées" actions={add}>
        {notes.map((note) => (
          <Note key={note.id} note={note} />
        ))}
        {notes.length === 0 && (
          <Text textStyle="sm" color="fg.muted">
            Aucune note. {WHO_READS}
          </Text>
        )}
      </Section>
    </Box>
  );
}

function Note({ note: { id, text, author, createdAt } }: { note: NoteFragment }): ReactNode {
  const [remove] = useDeleteNoteMutation();
  return (
    <Panel gap="0" pb={{ base: '1', md: '1' }}>
      <Text whiteSpace="pre-line">{text}</Text>
      <Flex align="center" justify="space-between" textStyle="sm" color="fg.muted">
        {author.displayName}, {formatRelative(createdAt)}
        <FocusFallback>
          <ConfirmButton
            {...ICON_ONLY}
            aria-label="Supprimer la note"
            question="Supprimer cette note&nbsp;?"
            consequence="Elle sera effacée pour toute l’équipe."
            confirmLabel="Supprimer"
            onConfirm={() => remove({ variables: { id } })}
          >
            <Trash2 />
          </ConfirmButton>
        </FocusFallback>
      </Flex>
    </Panel>
  );
}

const schema = z.object({ text: requiredText });

function NoteDialog({ registrationId, onClose }: { registrationId: string; onClose: () => void }): ReactNode {
  const [add] = useAddNoteMutation({ onCompleted: onClose });
  const form = useApiForm({
    schema,
    initialValues: { text: '' },
    onSubmit: ({ text }) => add({ variables: { registrationId, text } }),
  });
  return (
    <FormDialog title="Nouvelle note" form={form} submitLabel="Ajouter la note" onClose={onClose}>
      <TextField control={form.control} name="text" label="Note" rows={4} hint={WHO_READS} required />
    </FormDialog>
  );
}
