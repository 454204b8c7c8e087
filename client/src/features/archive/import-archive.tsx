import { ArchiveRestore } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { ArchiveDialog } from './archive-dialog';

export function ImportArchive(): ReactNode {
  return (
    <DialogButton variant="outline" dialog={(close) => <ArchiveDialog onClose={close} />}>
      <ArchiveRestore />
      Importer une archive
    </DialogButton>
  );
}
