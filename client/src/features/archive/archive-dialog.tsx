import { Stack, Text } from '@chakra-ui/react';
import { ArchiveRestore } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toFailure, type Failure } from '../../shared/api/failure';
import { uploadFile } from '../../shared/api/upload-file';
import { Modal } from '../../shared/dialogs/modal';
import { FailureNotice } from '../../shared/feedback/notice';
import { toast } from '../../shared/feedback/toasts';
import { DropZone } from '../../shared/forms/drop-zone';

const LARGEST_MEGABYTES = 100;

export function ArchiveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const [{ progress, failure }, setUpload] = useState<{ progress?: string; failure?: Failure }>({});

  async function send(file: File): Promise<void> {
    setUpload({ progress: 'Import en cours' });
    try {
      const response = await uploadFile('/uploads/archive', file, undefined, LARGEST_MEGABYTES);
      const { id } = (await response.json()) as { id: string };
      toast('Archive importée');
      await navigate(`/events/${id}`);
    } catch (error) {
      setUpload({ failure: toFailure(error) });
    }
  }

  return (
    <Modal kind="form" title="Importer une archive" onDismiss={onClose}>
      <Stack gap="4">
        <Text>
          Une archive devient un nouvel événement, avec ses réglages, ses tarifs, son questionnaire et toute
          son histoire. Il reste privé et sans date jusqu’à ce que vous en décidiez.
        </Text>
        <FailureNotice failure={failure} />
        <DropZone
          icon={ArchiveRestore}
          title="Déposez l’archive ici"
          description={`Le fichier ZIP donné par «\u00a0Exporter l’archive\u00a0», dans la gestion d’un événement. Jusqu’à ${LARGEST_MEGABYTES}\u00a0Mo.`}
          accept=".zip,application/zip"
          progress={progress}
          onFiles={(file) => void send(file)}
        />
      </Stack>
    </Modal>
  );
}
