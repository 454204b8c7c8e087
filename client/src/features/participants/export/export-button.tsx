import { Button, Stack, Text, type ButtonProps } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FileFormat } from '../../../shared/api/schema.generated';
import { useAction } from '../../../shared/api/use-action';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Modal } from '../../../shared/dialogs/modal';
import { FailureNotice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import type { ParticipantsEventFragment } from '../participants.generated';
import { exportsOf, type Subsets } from './exports';
import { useDownload } from './use-download';

interface Props {
  event: ParticipantsEventFragment;
  subsets: Subsets;
}

const FORMATS: { value: FileFormat; label: string }[] = [
  { value: 'XLSX', label: 'Excel (XLSX)' },
  { value: 'CSV', label: 'CSV' },
];

export function ExportButton({ event, subsets, ...look }: Props & ButtonProps): ReactNode {
  return (
    event.viewerCan.export && (
      <DialogButton
        {...look}
        dialog={(close) => <ExportDialog event={event} subsets={subsets} onClose={close} />}
      >
        <Download />
        Exporter
      </DialogButton>
    )
  );
}

function ExportDialog({ event, subsets, onClose }: Props & { onClose: () => void }): ReactNode {
  // Read once: a refresh behind the dialog must not change what was chosen.
  const [options] = useState(() =>
    Object.fromEntries(exportsOf(event, subsets).map((one) => [one.label, one])),
  );
  const [choice, setChoice] = useState(Object.keys(options)[0] ?? '');
  const [format, setFormat] = useState<FileFormat>('XLSX');
  const download = useDownload();
  const save = useAction(async () => {
    const { list = 'ALL', ids } = options[choice] ?? {};
    await download({ eventId: event.id, list, format, ids });
    toast('Fichier téléchargé');
    onClose();
  });

  return (
    <Modal title="Exporter" kind="form" onDismiss={onClose}>
      <Stack gap="5">
        <RadioCards label="Quelle liste&nbsp;?" options={options} value={choice} onChange={setChoice} />
        <FilterButtons label="Format" options={FORMATS} value={format} onChange={setFormat} />
        <Text textStyle="sm" color="fg.muted">
          Ce fichier contient des données personnelles&nbsp;: supprimez-le après le jeu. Chaque export est
          noté au journal.
        </Text>
        <FailureNotice failure={save.failure} />
        <Button loading={save.isRunning} loadingText="Préparation…" onClick={save.run}>
          <Download />
          Télécharger
        </Button>
      </Stack>
    </Modal>
  );
}
