import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SpreadsheetDialog } from '../../../shared/spreadsheet/spreadsheet-dialog';
import { ImportPreview } from './import-preview';

export function ImportDialog({ eventId, onClose }: { eventId: string; onClose: () => void }): ReactNode {
  return (
    <SpreadsheetDialog
      title="Importer des personnages"
      layout="Une ligne par personnage, sous des titres comme Nom, Genre, Faction, Description publique ou Secret."
      preview={(file, onBack) => (
        <ImportPreview eventId={eventId} file={file} onBack={onBack} onImported={onClose} />
      )}
      onClose={onClose}
    >
      <Text textStyle="sm" color="fg.muted">
        Vous vérifierez un aperçu avant d’importer. L’import ajoute des personnages, sans modifier ceux qui
        existent ni rien montrer aux joueurs.
      </Text>
    </SpreadsheetDialog>
  );
}
