import { Flex } from '@chakra-ui/react';
import { Download, FileSpreadsheet, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { CharactersExportDialog } from './export-dialog';
import { ImportDialog } from './import-dialog';
import { SheetsDialog } from './sheets-dialog';

const WAYS = [
  { label: 'Importer un tableau', Icon: FileSpreadsheet, Dialog: ImportDialog },
  { label: 'Déposer des fiches PDF', Icon: FileUp, Dialog: SheetsDialog },
  { label: 'Exporter', Icon: Download, Dialog: CharactersExportDialog },
];

/** For those who write the story. */
export function CharacterTransfer({ eventId }: { eventId: string }): ReactNode {
  return (
    <Flex role="group" aria-label="Importer ou exporter des personnages" columnGap="1" wrap="wrap">
      {WAYS.map(({ label, Icon, Dialog }) => (
        <DialogButton
          key={label}
          variant="ghost"
          colorPalette="gray"
          px="2"
          dialog={(close) => <Dialog eventId={eventId} onClose={close} />}
        >
          <Icon />
          {label}
        </DialogButton>
      ))}
    </Flex>
  );
}
