import { Drama } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { quote } from '../../../shared/format/text';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { CardActions } from '../card-actions';
import { PublishSheets } from '../casting/publish-sheets';
import { CreationButton } from '../creation-button';
import { StoryCast } from '../editor/story-cast';
import { UndoBar } from '../undo/undo-bar';
import { useDeletions } from '../undo/use-deletions';
import { CharacterCard } from './character-card';
import { CharacterFilterBar } from './character-filter-bar';
import { NewCharacterDialog } from './new-character-dialog';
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

const LOST_PLAYER =
  'Son interprète perdra aussitôt son rôle et sa fiche. Vous pourrez restaurer le personnage, mais il faudra l’attribuer de nouveau.';

export default function TeamCharacters({ eventId, tab }: { eventId: string; tab?: string }): ReactNode {
  const query = useTeamCharactersQuery({ variables: { eventId } });
  return (
    <StoryCast eventId={eventId}>
      <QueryResult query={query}>{({ event }) => event && <Cast event={event} tab={tab} />}</QueryResult>
    </StoryCast>
  );
}

function Cast({ event, tab }: { event: CastFragment; tab?: string }): ReactNode {
  const { id: eventId, characters } = event;
  const canWrite = event.viewerCan.writeStory;
  const hasAny = characters.length > 0;
  const filters = useCharacterFilters(event);
  const [reorder] = useReorderCharactersMutation();
  const [deleteCharacter] = useDeleteCharacterMutation();
  const [restore] = useRestoreCharacterMutation();
  const deletions = useDeletions((id) => restore({ variables: { eventId, id } }));

  async function remove({ id, name }: { id: string; name: string }): Promise<void> {
    await deleteCharacter({ variables: { id } });
    deletions.add({ id, message: `Personnage ${quote(name)} supprimé.` });
  }

  return (
    <Section
      title={`Personnages (${characters.length})`}
      actions={
        canWrite && (
          <CreationButton
            label="Ajouter manuellement"
            tab={tab}
            dialog={(close) => <NewCharacterDialog eventId={eventId} onClose={close} />}
          />
        )
      }
    >
      {hasAny && canWrite && <PublishSheets event={event} />}
      {hasAny && <CharacterFilterBar filters={filters} />}
      <PagedList
        label="Personnages"
        items={filters.found}
        empty={<EmptyState icon={Drama} {...(hasAny ? { title: 'Aucun personnage trouvé' } : NONE_YET)} />}
      >
        {(character) => (
          <CharacterCard
            eventId={eventId}
            character={character}
            canWrite={canWrite}
            actions={
              canWrite && (
                <CardActions
                  name={character.name}
                  editorPath={`/events/${eventId}/characters/${character.id}`}
                  item={character}
                  list={filters.found}
                  onSwap={(ids) => reorder({ variables: { eventId, ids } })}
                  onDelete={() => remove(character)}
                  loss={character.assignments?.length ? LOST_PLAYER : undefined}
                />
              )
            }
          />
        )}
      </PagedList>
      <UndoBar deletions={deletions} />
    </Section>
  );
}
