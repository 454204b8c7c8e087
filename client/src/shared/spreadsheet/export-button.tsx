import { Button, Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FileFormat } from '../api/schema.generated';
import { useAction } from '../api/use-action';
import { DialogButton } from '../dialogs/dialog-button';
import { Modal } from '../dialogs/modal';
import { FailureNotice } from '../feedback/notice';
import { toast } from '../feedback/toasts';
import { FilterButtons } from '../lists/filter-buttons';
import { saveExportedFile } from '../save-file';

interface Props {
  title: string;
  /** What the file holds. */
  children?: ReactNode;
  /** What else there is to choose. */
  choices?: ReactNode;
  /** Small, above the button. */
  caution?: string;
  /** Under the button. */
  footer?: ReactNode;
  /** Not by a watched query: a refresh of the screen would export again, and each export is journalled. */
  fetchFile: (format: FileFormat) => Promise<Parameters<typeof saveExportedFile>[0] | undefined>;
}

const FORMATS: { value: FileFormat; label: string }[] = [
  { value: 'XLSX', label: 'Excel (XLSX)' },
  { value: 'CSV', label: 'CSV' },
];

export function ExportDialog({
  title,
  children,
  choices,
  caution,
  footer,
  fetchFile,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const [format, setFormat] = useState<FileFormat>('XLSX');
  const save = useAction(async () => {
    const file = await fetchFile(format);
    if (!file) return;
    saveExportedFile(file);
    toast('Fichier téléchargé');
    onClose();
  });
  return (
    <Modal title={title} kind="form" onDismiss={onClose}>
      <Stack gap="5">
        {children && <Text>{children}</Text>}
        {choices}
        <FilterButtons label="Format" options={FORMATS} value={format} onChange={setFormat} />
        {caution && (
          <Text textStyle="sm" color="fg.muted">
            {caution}
          </Text>
        )}
        <FailureNotice failure={save.failure} />
        <Button loading={save.isRunning} loadingText="Préparation…" onClick={save.run}>
          <Download />
          Télécharger
        </Button>
        {footer}
      </Stack>
    </Modal>
  );
}

export function ExportButton(props: Props): ReactNode {
  return (
    <DialogButton variant="outline" dialog={(close) => <ExportDialog {...props} onClose={close} />}>
      <Download />
      Exporter
    </DialogButton>
  );
}
