import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { Button, Stack, Text } from '@chakra-ui/react';
import { FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { refreshScreen } from '../../../shared/api/refresh-screen';
import { toFailure } from '../../../shared/api/failure';
import { Modal } from '../../../shared/dialogs/modal';
import { count } from '../../../shared/format/text';
import { DropZone } from '../../../shared/forms/drop-zone';
import {
  StoryCastDocument,
  type StoryCastQuery,
  type StoryCastQueryVariables,
} from '../editor/story-cast.generated';
import { DroppedSheet } from './dropped-sheet';
import { sendSheet, type Outcome } from './send-sheet';

const query: TypedDocumentNode<StoryCastQuery, StoryCastQueryVariables> = StoryCastDocument;

const TOTALS = [
  ['created', 'personnage créé', 'personnages créés'],
  ['attached', 'fichier joint', 'fichiers joints'],
  ['refused', 'fichier refusé', 'fichiers refusés'],
] as const;

/** One file at a time, so that the characters keep the files' order. Closing stops after the current one. */
export function SheetsDialog({ eventId, onClose }: { eventId: string; onClose: () => void }): ReactNode {
  const client = useApolloClient();
  const isClosed = useRef(false);
  const [outcomes, setOutcomes] = useState<(Outcome & { name: string })[]>([]);
  const [progress, setProgress] = useState<string>();

  async function send(file: File): Promise<Outcome> {
    try {
      // Asked each time: the previous file may have made a character.
      const { data } = await client.query({ query, variables: { eventId }, fetchPolicy: 'no-cache' });
      return await sendSheet(file, { id: eventId, characters: data?.event?.characters ?? [] });
    } catch (error) {
      return { result: 'refused', detail: toFailure(error).message };
    }
  }

  async function sendAll(files: File[]): Promise<void> {
    for (const [index, file] of files.entries()) {
      if (isClosed.current) break;
      setProgress(`Envoi ${index + 1} sur ${files.length}`);
      const outcome = await send(file);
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

  const totals = TOTALS.flatMap(([kind, singular, plural]) => {
    const { length } = outcomes.filter(({ result }) => result === kind);
    return length > 0 ? [count(length, singular, plural)] : [];
  });
  return (
    <Modal kind="form" title="Déposer des fiches PDF" onDismiss={close}>
      <Stack gap="4">
        <DropZone
          icon={FileUp}
          title="Un PDF par personnage"
          description={
            'Chaque fichier est joint au personnage qui porte son nom, ou en crée un. Son joueur ne le recevra qu’à la publication de la fiche complète. Jusqu’à 10\u00a0Mo par fichier.'
          }
          accept="application/pdf,.pdf"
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
