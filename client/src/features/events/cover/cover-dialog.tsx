import { Box, Button, Dialog, Flex, Stack } from '@chakra-ui/react';
import { ImageUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { uploadFile } from '../../../shared/api/upload-file';
import { useAction } from '../../../shared/api/use-action';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { Modal } from '../../../shared/dialogs/modal';
import { FailureNotice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { useRemoveEventCoverMutation, useUploadedCoverLazyQuery } from './cover-dialog.generated';
import { EventCover } from './event-cover';

interface Props {
  eventId: string;
  url: string | null;
  onClose: () => void;
}

export default function CoverDialog({ eventId: id, url, onClose }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [reloadCover] = useUploadedCoverLazyQuery({ fetchPolicy: 'network-only' });
  const [removeCover] = useRemoveEventCoverMutation({ onCompleted: () => toast('Image retirée') });
  const upload = useAction(async () => {
    const file = picker.current?.files?.[0];
    if (!picker.current || !file) return;
    // Otherwise, picking the same file again after a failure would do nothing.
    picker.current.value = '';
    await uploadFile(`/uploads/events/${id}/cover`, file);
    await reloadCover({ variables: { id } }).retain();
    toast('Image enregistrée');
    onClose();
  });

  return (
    <Modal kind="form" title="Image de couverture" onDismiss={onClose}>
      <Stack gap="4">
        <Box pos="relative" aspectRatio="1600 / 840" rounded="l3" overflow="hidden">
          <EventCover eventId={id} url={url} />
        </Box>
        <Dialog.Description>
          Elle ouvre la page et illustre les liens partagés. Choisissez une image en largeur, de 10&nbsp;Mo au
          plus&nbsp;: elle sera recadrée en 1600&nbsp;×&nbsp;840.
        </Dialog.Description>
        <FailureNotice failure={upload.failure} />
        <Flex gap="2" mdDown={{ flexDirection: 'column' }}>
          <input ref={picker} hidden type="file" accept="image/*" onChange={upload.run} />
          <Button loading={upload.isRunning} loadingText="Envoi…" onClick={() => picker.current?.click()}>
            <ImageUp />
            Choisir une image
          </Button>
          {url && (
            <ConfirmButton
              variant="outline"
              colorPalette="gray"
              question="Retirer l’image&nbsp;?"
              consequence="Elle sera effacée, et un décor dessiné la remplacera."
              confirmLabel="Retirer"
              onConfirm={() => removeCover({ variables: { id } })}
            >
              Retirer l’image
            </ConfirmButton>
          )}
        </Flex>
      </Stack>
    </Modal>
  );
}
