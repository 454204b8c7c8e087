import { Flex } from '@chakra-ui/react';
import { Drama, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../../shared/feedback/empty-state';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { ButtonLink } from '../../../../shared/layout/button-link';
import { EditorHeading } from '../../editor/editor-heading';
import { HistoryButton } from '../../editor/history-button';
import { useLastKnown } from '../../../../shared/items/use-last-known';
import { CharacterEditor } from './character-editor';
import { CharacterReading } from './character-reading';
import { useCharacterScreenQuery, type CharacterPageFragment } from './character-screen.generated';

export function CharacterScreen({ eventId, id }: Record<'eventId' | 'id', string>): ReactNode {
  const query = useCharacterScreenQuery({ variables: { id } });
  const found = query.data?.character;
  const character = useLastKnown(found?.event.id === eventId ? found : undefined);
  return (
    <QueryResult query={query}>
      {() =>
        character ? (
          <Character character={character} />
        ) : (
          <EmptyState
            icon={Drama}
            titleAs="h1"
            title="Personnage introuvable"
            description="S’il a été supprimé, il attend dans la corbeille."
          >
            <ButtonLink to={`/events/${eventId}/characters?tab=trash`} variant="outline">
              Ouvrir la corbeille
            </ButtonLink>
          </EmptyState>
        )
      }
    </QueryResult>
  );
}

function Character({ character }: { character: CharacterPageFragment }): ReactNode {
  const { id, name, event } = character;
  const canWrite = event.viewerCan.writeStory;
  return (
    <>
      {/* The reading view has it among its other badges. */}
      <EditorHeading title={name} isGenerated={canWrite && character.isGenerated}>
        <Flex gap="2" wrap="wrap">
          <ButtonLink to={`/events/${event.id}/characters/${id}/preview`} variant="outline">
            <Eye />
            Voir comme ce joueur
          </ButtonLink>
          {!canWrite && <HistoryButton eventId={event.id} itemId={id} />}
        </Flex>
      </EditorHeading>
      {canWrite ? <CharacterEditor character={character} /> : <CharacterReading character={character} />}
    </>
  );
}
