import { Drama, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { matchesSearch } from '../../../shared/format/text';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { SearchBox } from '../../../shared/lists/search-box';
import { useUrlSearch } from '../../../shared/url/use-url-state';
import { PublishSheets } from '../casting/publish-sheets';
import { CharacterCard } from './character-card';
import { CreateCharacterDialog } from './character-dialogs';
import { useTeamCharactersQuery, type CastFragment } from './team-characters.generated';

export default function TeamCharacters({ eventId }: { eventId: string }): ReactNode {
  const query = useTeamCharactersQuery({ variables: { eventId } });
  return <QueryResult query={query}>{({ event }) => event && <Cast event={event} />}</QueryResult>;
}

function Cast({ event }: { event: CastFragment }): ReactNode {
  const { id, characters, viewerCan } = event;
  const [search, setSearch] = useUrlSearch();
  const hasAny = characters.length > 0;
  const empty = hasAny
    ? { title: 'Aucun personnage trouvé' }
    : {
        title: 'Aucun personnage',
        description: 'Commencez par créer des personnages pour enrichir votre événement.',
      };

  return (
    <Section
      title={`Personnages (${characters.length})`}
      actions={
        viewerCan.writeStory && (
          <DialogButton
            variant="outline"
            dialog={(close) => <CreateCharacterDialog eventId={id} onClose={close} />}
          >
            <Plus />
            Ajouter manuellement
          </DialogButton>
        )
      }
    >
      {hasAny && viewerCan.writeStory && <PublishSheets event={event} />}
      {hasAny && <SearchBox label="Rechercher un personnage" value={search} onChange={setSearch} />}
      <PagedList
        label="Personnages"
        items={characters.filter(({ name }) => matchesSearch(name, search))}
        empty={<EmptyState icon={Drama} {...empty} />}
      >
        {(character) => <CharacterCard eventId={id} character={character} canWrite={viewerCan.writeStory} />}
      </PagedList>
    </Section>
  );
}
