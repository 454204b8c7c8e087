import { Stack } from '@chakra-ui/react';
import { FileSpreadsheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toFailure, type Failure } from '../api/failure';
import type { FileInput } from '../api/schema.generated';
import { Modal } from '../dialogs/modal';
import { FailureNotice } from '../feedback/notice';
import { DropZone } from '../forms/drop-zone';
import { LARGEST_MEGABYTES, toFileInput } from './to-file-input';

interface Props {
  title: string;
  /** What the rows and the columns should be, in a sentence. */
  layout: string;
  preview: (file: FileInput, onBack: () => void) => ReactNode;
  onClose: () => void;
  /** Shown under the drop zone. */
  children: ReactNode;
}

/** Takes a spreadsheet, then shows its preview. */
export function SpreadsheetDialog({ title, layout, preview, onClose, children }: Props): ReactNode {
  const [{ file, failure }, setPicked] = useState<{ file?: FileInput; failure?: Failure }>({});

  function pick(picked: File): void {
    toFileInput(picked).then(
      (read) => setPicked({ file: read }),
      (error: unknown) => setPicked({ failure: toFailure(error) }),
    );
  }

  return (
    <Modal kind="form" title={title} onDismiss={onClose}>
      {file ? (
        preview(file, () => setPicked({}))
      ) : (
        <Stack gap="4">
          <FailureNotice failure={failure} />
          <DropZone
            icon={FileSpreadsheet}
            title="Déposez votre tableau ici"
            description={`${layout} En CSV, TSV ou XLSX, jusqu’à ${LARGEST_MEGABYTES}\u00a0Mo.`}
            accept=".csv,.tsv,.txt,.xlsx"
            onFiles={pick}
          />
          {children}
        </Stack>
      )}
    </Modal>
  );
}
