import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import type { ReactNode } from 'react';
import {
  StoryCastDocument,
  type StoryCastQuery,
  type StoryCastQueryVariables,
} from '../editor/story-cast.generated';
import { DropDialog } from './drop-dialog';
import { sendSheet, type Outcome } from './send-sheet';

const query: TypedDocumentNode<StoryCastQuery, StoryCastQueryVariables> = StoryCastDocument;

export function SheetsDialog({ eventId, onClose }: { eventId: string; onClose: () => void }): ReactNode {
  const client = useApolloClient();

  async function send(file: File): Promise<Outcome> {
    // Asked each time: the previous file may have made a character.
    const { data } = await client.query({ query, variables: { eventId }, fetchPolicy: 'no-cache' });
    return sendSheet(file, { id: eventId, characters: data?.event?.characters ?? [] });
  }

  return (
    <DropDialog
      title="Déposer des fiches PDF"
      zone={{
        title: 'Un PDF par personnage',
        description:
          'Chaque fichier est joint au personnage qui porte son nom, ou en crée un, et remplace le PDF du même nom. Son joueur ne le recevra qu’à la publication de la fiche complète. Les règles et la solution vont dans les Documents de l’atelier. Jusqu’à 10\u00a0Mo par fichier.',
        accept: 'application/pdf,.pdf',
      }}
      created={['personnage créé', 'personnages créés']}
      send={send}
      onClose={onClose}
    />
  );
}
