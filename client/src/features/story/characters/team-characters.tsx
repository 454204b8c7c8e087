import { Stack } from '@chakra-ui/react';
import { Drama } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { quote } from '../../../shared/format/text';
import { PagedList } from '../../../shared/lists/paged-list';
import { PublishSheets } from '../casting/publish-sheets';
import { ItemActions } from '../../../shared/items/item-actions';
import { StoryCast } from '../editor/story-cast';
import { PdfGuide } from '../pdf-guide/pdf-guide';
import { progressOf } from '../pdf-guide/progress';
import { UndoBar } from '../undo/undo-bar';
import { useDeletions } from '../undo/use-deletions';
import { useOpenedItem } from '../use-opened-item';
import { agree } from './agree';
import { CastSection } from './cast-section';
import { CharacterCard } from './character-card';
import { CharacterFilterBar } from './character-filter-bar';
import { CreateCharacterDialog } from './character-dialogs';
import {
  useDeleteCharacterMutation,
  useReorderCharactersMutation,
  useRestoreCharacterMutation,
  useTeamCharactersQuery,
  type CastFragment,
} from './team-characters.generated';
import { useCharacterFilters } from './use-character-filters';

const NONE_YET = {
  title: 'Aucun personnage',
  description: 'Commencez par créer des personnages pour enrichir votre événement.',
};

const NONE_TO_READ = { ...NONE_YET, description: 'Ils apparaîtront ici dès que l’équipe en aura écrit.' };

const LOST_PLAYER =
  'Qui le joue perdra aussitôt ce rôle et sa fiche. Vous pourrez restaurer le personnage, mais il faudra l’attribuer de nouveau.';

interface Props {
  eventId: string;
  /** With it, a small game made of PDFs is led step by step. */
  getPlayers?: ReactNode;
}

export default function TeamCharacters({ eventId, getPlayers }: Props): ReactNode {
  const query = useTeamCharactersQuery({ variables: { eventId } });
  return (
    <StoryCast eventId={eventId}>
      <QueryResult query={query}>
        {({ event }) => event && <Cast event={event} getPlayers={getPlayers} />}
      </QueryResult>
    </StoryCast>
  );
}

function Cast({ event, getPlayers }: { event: CastFragment; getPlayers: ReactNode }): ReactNode {
  const { id: eventId, characters } = event;
  const canWrite = event.viewerCan.writeStory;
  const hasAny = characters.length > 0;
  const progress = canWrite && getPlayers ? progressOf(event) : null;
  const filters = useCharacterFilters(event);
  const navigate = useNavigate();
  const [opened, open] = useOpenedItem('characters');
  const [reorder] = useReorderCharactersMutation();
  const [deleteCharacter] = useDeleteCharacterMutation();
  const [restore] = useRestoreCharacterMutation();
  const deletions = useDeletions((id) => restore({ variables: { eventId, id } }));

  async function remove({ id, name }: { id: string; name: string }): Promise<void> {
    await deleteCharacter({ variables: { id } });
    deletions.add({ id, message: `Personnage ${quote(name)} supprimé.` });
  }

  return (
    <Stack gap="6">
      {progress && <PdfGuide eventId={eventId} progress={progress} getPlayers={getPlayers} />}
      <CastSection
        eventId={eventId}
        total={characters.length}
        canWrite={canWrite}
        onAdd={() => open({ new: '1' })}
      >
        {hasAny && canWrite && !progress && <PublishSheets event={event} />}
        {hasAny && <CharacterFilterBar filters={filters} />}
        <PagedList
          label="Personnages"
          items={filters.found}
          empty={
            <EmptyState
              icon={Drama}
              {...(hasAny ? { title: 'Aucun personnage trouvé' } : canWrite ? NONE_YET : NONE_TO_READ)}
            />
          }
        >
          {(character) => (
            <CharacterCard
              eventId={eventId}
              character={{
                ...character,
                description: agree(character.description ?? '', character.id, characters),
              }}
              canWrite={canWrite}
              actions={
                canWrite && (
                  <ItemActions
                    name={character.name}
                    onEdit={() => void navigate(`/events/${eventId}/characters/${character.id}`)}
                    id={character.id}
                    siblings={filters.found}
                    onReorder={(ids) => reorder({ variables: { eventId, ids } })}
                    onDelete={() => remove(character)}
                    consequence={character.assignments?.length ? LOST_PLAYER : undefined}
                  />
                )
              }
            />
          )}
        </PagedList>
        <UndoBar deletions={deletions} />
        {canWrite && opened.new && <CreateCharacterDialog eventId={eventId} onClose={() => open({})} />}
      </CastSection>
    </Stack>
  );
}
