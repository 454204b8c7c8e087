import { useApolloClient } from '@apollo/client/react';
import { Button, Stack, Text } from '@chakra-ui/react';
import { FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { toFailure } from '../../../shared/api/failure';
import { uploadFile } from '../../../shared/api/upload-file';
import { Modal } from '../../../shared/dialogs/modal';
import { count } from '../../../shared/format/text';
import { DropZone } from '../../../shared/forms/drop-zone';
import { DroppedSheet, type Outcome } from './dropped-sheet';

/** One file at a time, so that the characters keep the files' order. Closing stops after the current one. */
export function SheetsDialog({ eventId, onClose }: { eventId: string; onClose: () => void }): ReactNode {
  const client = useApolloClient();
  const isClosed = useRef(false);
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const [progress, setProgress] = useState<string>();

  async function send(file: File): Promise<Outcome> {
    try {
      await uploadFile(`/uploads/events/${eventId}/sheet`, file);
      return { name: file.name };
    } catch (error) {
      return { name: file.name, refusal: toFailure(error).message };
    }
  }

  async function sendAll(files: File[]): Promise<void> {
    for (const [index, file] of files.entries()) {
      if (isClosed.current) break;
      setProgress(`Envoi ${index + 1} sur ${files.length}`);
      const outcome = await send(file);
      setOutcomes((earlier) => [...earlier, outcome]);
    }
    setProgress(undefined);
    // The list behind shows its own failure.
    await client.refetchQueries({ include: 'active' }).catch(() => undefined);
  }

  function close(): void {
    isClosed.current = true;
    onClose();
  }

  const created = outcomes.filter(({ refusal }) => !refusal).length;
  const refused = outcomes.length - created;
  return (
    <Modal kind="form" title="Déposer des fiches PDF" onDismiss={close}>
      <Stack gap="4">
        <DropZone
          icon={FileUp}
          title="Un PDF par personnage"
          description={
            'Chaque fichier crée un personnage à son nom. Son joueur ne le recevra qu’à la publication de la fiche complète. Jusqu’à 10\u00a0Mo par fichier.'
          }
          accept="application/pdf,.pdf"
          multiple
          progress={progress}
          onFiles={(...files) => void sendAll(files)}
        />
        <Text role="status" fontWeight="semibold" _empty={{ srOnly: true }}>
          {outcomes.length > 0 && count(created, 'personnage créé', 'personnages créés')}
          {refused > 0 && `, ${count(refused, 'fichier refusé', 'fichiers refusés')}`}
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
