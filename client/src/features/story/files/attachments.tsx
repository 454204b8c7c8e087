import { Box, Stack, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { AttachmentRow } from '../../../shared/attachments/attachment-row';
import type { AttachmentRowFragment } from '../../../shared/attachments/attachment-row.generated';
import { quote } from '../../../shared/format/text';
import { useEventId } from '../../../shared/url/use-event-id';
import { ActionButton } from '../../../shared/action-button';
import { UndoBar } from '../undo/undo-bar';
import { useDeletions } from '../undo/use-deletions';
import { AttachButton } from './attach-button';
import {
  useDeleteAttachmentMutation,
  useRestoreAttachmentMutation,
  useStoryAttachmentsLazyQuery,
} from './attachments.generated';

interface Props {
  of: 'characters' | 'factions' | 'documents';
  id: string;
  attachments: AttachmentRowFragment[];
  canEdit: boolean;
}

export function Attachments({ of, id, attachments, canEdit }: Props): ReactNode {
  const eventId = useEventId();
  const [reload] = useStoryAttachmentsLazyQuery({ fetchPolicy: 'network-only' });
  const [deleteAttachment] = useDeleteAttachmentMutation();
  const [restoreAttachment] = useRestoreAttachmentMutation();
  const deletions = useDeletions((fileId) => restoreAttachment({ variables: { eventId, id: fileId } }));

  async function remove(file: AttachmentRowFragment): Promise<void> {
    await deleteAttachment({ variables: { id: file.id } });
    deletions.add({
      id: file.id,
      message: `${quote(file.name)} a été retiré, y compris des fiches publiées.`,
    });
  }

  return (
    <Stack gap="2">
      {attachments.length > 0 ? (
        <Stack as="ul" aria-label="Pièces jointes" gap="2">
          {attachments.map((file) => (
            <AttachmentRow key={file.id} attachment={file}>
              {canEdit && (
                <ActionButton
                  aria-label={`Retirer ${file.name}`}
                  title="Retirer"
                  perform={() => remove(file)}
                >
                  <Trash2 />
                </ActionButton>
              )}
            </AttachmentRow>
          ))}
        </Stack>
      ) : (
        <Text textStyle="sm" color="fg.muted">
          Aucune pièce jointe.
        </Text>
      )}
      {canEdit && (
        <AttachButton
          path={`/uploads/${of}/${id}/attachment`}
          onUploaded={() => reload({ variables: { eventId } }).retain()}
        />
      )}
      {/* In a box of its own size, the bar cannot float over the button. */}
      <Box _empty={{ display: 'none' }}>
        <UndoBar deletions={deletions} />
      </Box>
    </Stack>
  );
}
