import { Flex } from '@chakra-ui/react';
import { Download, FileSpreadsheet, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { CharactersExportDialog } from './export-dialog';
import { ImportDialog } from './import-dialog';
import { SheetsDialog } from './sheets-dialog';

const WAYS_IN = [
  { label: 'Importer un tableau', Icon: FileSpreadsheet, Dialog: ImportDialog },
  { label: 'Déposer des fiches PDF', Icon: FileUp, Dialog: SheetsDialog },
];
const WAYS = [...WAYS_IN, { label: 'Exporter', Icon: Download, Dialog: CharactersExportDialog }];

/** For those who write the story. */
export function CharacterTransfer({ eventId, hasAny }: { eventId: string; hasAny: boolean }): ReactNode {
  return (
    <Flex role="group" aria-label="Importer ou exporter des personnages" columnGap="1" wrap="wrap">
      {(hasAny ? WAYS : WAYS_IN).map(({ label, Icon, Dialog }) => (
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
