import type { ReactNode } from 'react';
import { DraftDialog } from '../../../shared/dialogs/draft-dialog';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useDialogDraft } from '../../../shared/forms/use-dialog-draft';
import { refetching } from '../content/refetching';
import { DocumentFields } from './document-fields';
import { documentSchema, toDocumentValues } from './document-values';
import { DocumentsDocument, useCreateDocumentMutation } from './documents.generated';
import { SUGGESTIONS } from './suggestions';

interface Props {
  eventId: string;
  /** A suggestion's name. Anything else gives a blank document, which nobody reads yet. */
  model: string;
  onCreated: (id: string) => void;
  onClose: () => void;
}

export function NewDocumentDialog({ eventId, model, onCreated, onClose }: Props): ReactNode {
  const [createDocument] = useCreateDocumentMutation({
    ...refetching(DocumentsDocument, eventId),
    awaitRefetchQueries: true,
  });
  const title = SUGGESTIONS[model]?.title;
  const values = toDocumentValues({ title });
  const draft = useDialogDraft(`document:${model}:${eventId}`, { version: null, values }, onClose);
  const form = useApiForm({
    schema: documentSchema,
    initialValues: values,
    async onSubmit(fields) {
      const input = { ...fields, audience: title ? ('PARTICIPANTS' as const) : undefined };
      const { data } = await createDocument({ variables: { eventId, input } });
      draft.close();
      if (data) onCreated(data.createDocument.id);
    },
  });
  return (
    <DraftDialog
      title="Créer un document"
      form={form}
      submitLabel={title ? 'Créer et partager' : 'Créer'}
      busyLabel="Création…"
      draft={draft}
    >
      <DocumentFields
        control={form.control}
        textHint={
          title
            ? 'Toutes les personnes dont l’inscription est confirmée le liront dès sa création.'
            : 'Personne ne le lit encore. Vous pourrez ensuite y joindre des fichiers et choisir qui le lit.'
        }
      />
    </DraftDialog>
  );
}
