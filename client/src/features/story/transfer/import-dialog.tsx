import { Stack, Text } from '@chakra-ui/react';
import { FileSpreadsheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toFailure, type Failure } from '../../../shared/api/failure';
import type { FileInput } from '../../../shared/api/schema.generated';
import { Modal } from '../../../shared/dialogs/modal';
import { FailureNotice } from '../../../shared/feedback/notice';
import { DropZone } from '../../../shared/forms/drop-zone';
import { ImportPreview } from './import-preview';
import { LARGEST_MEGABYTES, toFileInput } from './to-file-input';

export function ImportDialog({ eventId, onClose }: { eventId: string; onClose: () => void }): ReactNode {
  const [{ file, failure }, setPicked] = useState<{ file?: FileInput; failure?: Failure }>({});

  function pick(picked: File): void {
    toFileInput(picked).then(
      (read) => setPicked({ file: read }),
      (error: unknown) => setPicked({ failure: toFailure(error) }),
    );
  }

  return (
    <Modal kind="form" title="Importer des personnages" onDismiss={onClose}>
      {file ? (
        <ImportPreview eventId={eventId} file={file} onBack={() => setPicked({})} onImported={onClose} />
      ) : (
        <Stack gap="4">
          <FailureNotice failure={failure} />
          <DropZone
            icon={FileSpreadsheet}
            title="Déposez votre tableau ici"
            description={`Une ligne par personnage, sous des titres comme Nom, Genre, Faction, Description publique ou Secret. En CSV, TSV ou XLSX, jusqu’à ${LARGEST_MEGABYTES}\u00a0Mo.`}
            accept=".csv,.tsv,.txt,.xlsx"
            onFiles={pick}
          />
          <Text textStyle="sm" color="fg.muted">
            Vous vérifierez un aperçu avant d’importer. L’import ajoute des personnages, sans modifier ceux
            qui existent ni rien montrer aux joueurs.
          </Text>
        </Stack>
      )}
    </Modal>
  );
}
