import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../shared/dialogs/confirm-dialog';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import { nameReaders } from './audiences';
import {
  useUpdateDocumentMutation,
  type PossibleReadersFragment,
  type WrittenDocumentFragment,
} from './documents.generated';
import { SharingFields } from './sharing-fields';
import { isWider, sharingSchema, summarizeSharing, toReadership, toSharingValues } from './sharing-values';

interface Props {
  event: PossibleReadersFragment;
  document: WrittenDocumentFragment;
  onClose: () => void;
}

/** What was read cannot be unread: nothing here saves itself, and new readers are confirmed by name. */
export function SharingDialog({ event, document, onClose }: Props): ReactNode {
  const { id, title, isHeldBack } = document;
  const [updateDocument] = useUpdateDocumentMutation({ onCompleted: () => toast('Partage mis à jour') });
  const [question, setQuestion] = useState<{ readers: string; answer: (isAgreed: boolean) => void }>();
  const values = toSharingValues(document);

  async function confirm(readers: string): Promise<boolean> {
    const isAgreed = await new Promise<boolean>((answer) => setQuestion({ readers, answer }));
    setQuestion(undefined);
    return isAgreed;
  }

  const form = useVersionedForm({
    schema: sharingSchema,
    latest: { version: document.version, values },
    summarize: (sharing) => summarizeSharing(sharing, event),
    async onSubmit(input, version) {
      if (isWider(values, input) && !(await confirm(nameReaders(toReadership(input, event))))) return;
      await updateDocument({ variables: { id, input: { ...input, version } } });
      onClose();
    },
  });

  return (
    <>
      <FormDialog
        title={`Qui lit ${quote(title)}\u00a0?`}
        form={form}
        submitLabel="Appliquer"
        onClose={onClose}
      >
        <SharingFields control={form.control} event={event} />
      </FormDialog>
      {question && (
        <ConfirmDialog
          question={
            isHeldBack ? `Sortir ${quote(title)} de la réserve\u00a0?` : `Partager ${quote(title)}\u00a0?`
          }
          consequence={`Il sera aussitôt lisible par\u00a0: ${question.readers}.`}
          warning="Vous pourrez le retirer, mais pas faire oublier ce qui aura été lu."
          confirmLabel="Partager"
          onConfirm={() => question.answer(true)}
          onClose={() => question.answer(false)}
        />
      )}
    </>
  );
}
