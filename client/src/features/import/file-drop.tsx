import { Stack, Text } from '@chakra-ui/react';
import { FileSpreadsheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toFailure, type Failure } from '../../shared/api/failure';
import { uploadFile } from '../../shared/api/upload-file';
import { FailureNotice } from '../../shared/feedback/notice';
import { DropZone } from '../../shared/forms/drop-zone';

interface Props {
  eventId: string;
  onUploaded: (fileId: string) => void;
}

export function FileDrop({ eventId, onUploaded }: Props): ReactNode {
  const [upload, setUpload] = useState<{ isRunning?: boolean; failure?: Failure }>({});

  async function send(file: File): Promise<void> {
    setUpload({ isRunning: true });
    try {
      const response = await uploadFile(`/uploads/events/${eventId}/import`, file);
      onUploaded(((await response.json()) as { id: string }).id);
    } catch (error) {
      setUpload({ failure: toFailure(error) });
    }
  }

  return (
    <Stack gap="4">
      <FailureNotice failure={upload.failure} />
      <DropZone
        icon={FileSpreadsheet}
        title="Déposez votre liste ici"
        description={
          'Un export HelloAsso, Billetweb, Google Forms ou Framaforms, ou votre propre tableau. En CSV, TSV ou XLSX, jusqu’à 10\u00a0Mo.'
        }
        accept=".csv,.tsv,.txt,.xlsx"
        progress={upload.isRunning ? 'Envoi du fichier' : undefined}
        onFiles={(file) => void send(file)}
      />
      <Text textStyle="sm" color="fg.muted">
        Vous vérifierez un aperçu avant d’importer. Un export plus récent met à jour les personnes déjà
        importées, sans créer de doublon.
      </Text>
    </Stack>
  );
}
