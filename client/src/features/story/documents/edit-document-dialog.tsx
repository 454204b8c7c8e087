import { chakra, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Row } from '../../../shared/forms/use-versioned-form';
import { AutosavedDialog } from '../autosaved-dialog';
import { useAutosave } from '../editor/use-autosave';
import { Attachments } from '../files/attachments';
import { DocumentFields } from './document-fields';
import { documentSchema, toDocumentValues, type DocumentValues } from './document-values';
import {
  useUpdateDocumentMutation,
  type PossibleReadersFragment,
  type WrittenDocumentFragment,
} from './documents.generated';
import { Readers } from './readers';
import { SharingButton } from './sharing-button';

interface Props {
  event: PossibleReadersFragment;
  document: WrittenDocumentFragment;
  onClose: () => void;
}

export function EditDocumentDialog({ event, document, onClose }: Props): ReactNode {
  const { id, attachments } = document;
  const [updateDocument] = useUpdateDocumentMutation();
  const form = useAutosave({
    itemId: id,
    schema: documentSchema,
    latest: toRow(document),
    texts: { title: 'Titre', text: 'Texte', masterNotes: 'Note pour le MJ' },
    async onSave(changes, version) {
      const { data } = await updateDocument({ variables: { id, input: { ...changes, version } } });
      return toRow(data?.updateDocument ?? document);
    },
  });
  return (
    <AutosavedDialog title="Modifier le document" itemId={id} form={form} onClose={onClose}>
      <Stack gap="3" p="3" bg="bg.subtle" borderWidth="1px" rounded="l2">
        <Readers document={document} />
        <SharingButton event={event} document={document} variant="outline" alignSelf="start" />
      </Stack>
      <DocumentFields
        control={form.control}
        textHint="Il n’y a rien à publier&nbsp;: qui lit ce document voit chaque modification dès qu’elle est enregistrée."
      >
        <chakra.fieldset minW="0">
          <chakra.legend mb="2" fontFamily="heading" fontWeight="semibold">
            Pièces jointes
          </chakra.legend>
          <Attachments of="documents" id={id} attachments={attachments} canEdit />
        </chakra.fieldset>
      </DocumentFields>
    </AutosavedDialog>
  );
}

function toRow(document: WrittenDocumentFragment): Row<DocumentValues> {
  return { version: document.version, values: toDocumentValues(document) };
}
