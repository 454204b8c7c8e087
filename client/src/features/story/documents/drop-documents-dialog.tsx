import type { ReactNode } from 'react';
import { requireSize, uploadFile } from '../../../shared/api/upload-file';
import { quote } from '../../../shared/format/text';
import { ATTACHMENT_TYPES } from '../files/attachment-types';
import { DropDialog } from '../transfer/drop-dialog';
import type { Outcome } from '../transfer/send-sheet';
import { useCreateDocumentMutation, useDeleteDocumentMutation } from './documents.generated';

export function DropDocumentsDialog({
  eventId,
  onClose,
}: {
  eventId: string;
  onClose: () => void;
}): ReactNode {
  const [createDocument] = useCreateDocumentMutation();
  const [deleteDocument] = useDeleteDocumentMutation();

  async function send(file: File): Promise<Outcome> {
    // Checked first, or each wrong file would leave a document in the trash.
    if (!ATTACHMENT_TYPES.includes(file.type))
      return { result: 'refused', detail: 'Seuls les PDF et les images JPEG, PNG ou WebP sont acceptés.' };
    requireSize(file, 10);
    const title = file.name.replace(/(?<=.)\.\w+$/, '').replaceAll('_', ' ');
    const { data } = await createDocument({ variables: { eventId, input: { title } } });
    const id = data?.createDocument.id ?? '';
    try {
      await uploadFile(`/uploads/documents/${id}/attachment`, file);
    } catch (error) {
      // The upload's failure is the one to tell.
      await deleteDocument({ variables: { id } }).catch(() => undefined);
      throw error;
    }
    return { result: 'created', detail: `Nouveau document ${quote(title)}. Il reste à choisir qui le lit.` };
  }

  return (
    <DropDialog
      title="Déposer des fichiers"
      zone={{
        title: 'Un document par PDF ou par image',
        description:
          'Chaque document prend le nom de son fichier. Personne ne le lit tant que vous ne l’avez pas décidé. Jusqu’à 10\u00a0Mo par fichier.',
        accept: ATTACHMENT_TYPES.join(),
      }}
      created={['document créé', 'documents créés']}
      send={send}
      onClose={onClose}
    />
  );
}
