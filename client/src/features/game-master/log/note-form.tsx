import { Button, Stack, Textarea } from '@chakra-ui/react';
import { PenLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { FieldFrame } from '../../../shared/forms/field-frame';
import { useAddGameNoteMutation } from './log.generated';
import { useNoteDraft } from './use-note-draft';

export function NoteForm({ eventId, onAdded }: { eventId: string; onAdded: () => void }): ReactNode {
  const { id, text, write, settle } = useNoteDraft(eventId);
  const [addNote] = useAddGameNoteMutation();
  const [sentId, setSentId] = useState<string>();
  const { run, isRunning, failure } = useAction(async () => {
    setSentId(id);
    await addNote({ variables: { eventId, id, text } });
    settle(id);
    toast('Note ajoutée.');
    onAdded();
  });
  const message = failure?.fields.text;
  return (
    <Stack
      as="form"
      gap="2"
      onSubmit={(event) => {
        event.preventDefault();
        run();
      }}
    >
      <FieldFrame
        label="Note pour l’équipe"
        error={message && id === sentId ? { type: 'server', message } : undefined}
      >
        <Textarea rows={3} value={text} onChange={({ target }) => write(target.value)} />
      </FieldFrame>
      {failure && !message && (
        <Notice status="error" title={failure.message}>
          Votre note reste dans ce champ jusqu’à son envoi.
        </Notice>
      )}
      <Button type="submit" alignSelf={{ md: 'end' }} loading={isRunning} loadingText="Ajouter la note">
        <PenLine />
        Ajouter la note
      </Button>
    </Stack>
  );
}
