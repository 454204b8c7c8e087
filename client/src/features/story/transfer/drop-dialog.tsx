import { useApolloClient } from '@apollo/client/react';
import { Button, Stack, Text } from '@chakra-ui/react';
import { FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { refreshScreen } from '../../../shared/api/refresh-screen';
import { toFailure } from '../../../shared/api/failure';
import { Modal } from '../../../shared/dialogs/modal';
import { count } from '../../../shared/format/text';
import { DropZone } from '../../../shared/forms/drop-zone';
import { DroppedSheet } from './dropped-sheet';
import type { Outcome } from './send-sheet';

interface Props {
  title: string;
  zone: Record<'title' | 'description' | 'accept', string>;
  /** Counts what the files make: singular, then plural. */
  created: [string, string];
  send: (file: File) => Promise<Outcome>;
  onClose: () => void;
}

const refuse = (error: unknown): Outcome => ({ result: 'refused', detail: toFailure(error).message });

/** One file at a time, so that what they make keeps their order. Closing stops after the current one. */
export function DropDialog({ title, zone, created, send, onClose }: Props): ReactNode {
  const client = useApolloClient();
  const isClosed = useRef(false);
  const [outcomes, setOutcomes] = useState<(Outcome & { name: string })[]>([]);
  const [progress, setProgress] = useState<string>();

  async function sendAll(files: File[]): Promise<void> {
    for (const [index, file] of files.entries()) {
      if (isClosed.current) break;
      setProgress(`Envoi ${index + 1} sur ${files.length}`);
      const outcome = await send(file).catch(refuse);
      setOutcomes((earlier) => [...earlier, { ...outcome, name: file.name }]);
    }
    setProgress(undefined);
    // The list behind shows its own failure.
    await refreshScreen(client);
  }

  function close(): void {
    isClosed.current = true;
    onClose();
  }

  const wordings = [
    ['created', ...created],
    ['attached', 'fichier joint', 'fichiers joints'],
    ['refused', 'fichier refusé', 'fichiers refusés'],
  ] as const;
  const totals = wordings.flatMap(([kind, singular, plural]) => {
    const { length } = outcomes.filter(({ result }) => result === kind);
    return length > 0 ? [count(length, singular, plural)] : [];
  });
  return (
    <Modal kind="form" title={title} onDismiss={close}>
      <Stack gap="4">
        <DropZone
          icon={FileUp}
          {...zone}
          multiple
          progress={progress}
          onFiles={(...files) => void sendAll(files)}
        />
        <Text role="status" fontWeight="semibold" _empty={{ srOnly: true }}>
          {totals.join(', ')}
        </Text>
        {outcomes.length > 0 && (
          <Stack as="ul" aria-label="Fichiers déposés" gap="0" divideY="1px">
            {outcomes.map((outcome, index) => (
              <DroppedSheet key={index} {...outcome} />
            ))}
          </Stack>
        )}
        {(progress !== undefined || outcomes.length > 0) && (
          <Button variant="outline" colorPalette="gray" onClick={close}>
            {progress ? 'Arrêter' : 'Terminer'}
          </Button>
        )}
      </Stack>
    </Modal>
  );
}
