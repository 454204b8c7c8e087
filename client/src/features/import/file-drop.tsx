import { Box, Button, Stack, Text } from '@chakra-ui/react';
import { FileSpreadsheet } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { toFailure, type Failure } from '../../shared/api/failure';
import { uploadFile } from '../../shared/api/upload-file';
import { EmptyState } from '../../shared/feedback/empty-state';
import { FailureNotice } from '../../shared/feedback/notice';

interface Props {
  eventId: string;
  onUploaded: (fileId: string) => void;
}

export function FileDrop({ eventId, onUploaded }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isHovered, setIsHovered] = useState(false);
  const [upload, setUpload] = useState<{ isRunning?: boolean; failure?: Failure }>({});

  async function send(file: File | undefined): Promise<void> {
    if (!file || upload.isRunning) return;
    setUpload({ isRunning: true });
    try {
      const response = await uploadFile(`/uploads/events/${eventId}/import`, file);
      onUploaded(((await response.json()) as { id: string }).id);
    } catch (error) {
      setUpload({ failure: toFailure(error) });
    }
  }

  function onDrag(drag: DragEvent): void {
    // Otherwise the browser opens the file.
    drag.preventDefault();
    setIsHovered(drag.type === 'dragover');
    if (drag.type === 'drop') void send(drag.dataTransfer.files[0]);
  }

  return (
    <Stack gap="4">
      <FailureNotice failure={upload.failure} />
      <Box
        rounded="l3"
        bg={isHovered ? 'accent.subtle' : undefined}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
      >
        <EmptyState
          icon={FileSpreadsheet}
          title="Déposez votre liste ici"
          description={
            'Un export HelloAsso, Billetweb, Google Forms ou Framaforms, ou votre propre tableau. En CSV, TSV ou XLSX, jusqu’à 10\u00a0Mo.'
          }
        >
          <input
            ref={picker}
            hidden
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            onChange={({ target }) => {
              void send(target.files?.[0]);
              // Otherwise, picking the same file again would do nothing.
              target.value = '';
            }}
          />
          <Button
            loading={upload.isRunning}
            loadingText="Envoi du fichier"
            onClick={() => picker.current?.click()}
          >
            Choisir un fichier
          </Button>
        </EmptyState>
      </Box>
      <Text textStyle="sm" color="fg.muted">
        Vous vérifierez un aperçu avant d’importer. Un export plus récent met à jour les personnes déjà
        importées, sans créer de doublon.
      </Text>
    </Stack>
  );
}
