import { Stack } from '@chakra-ui/react';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { matchesSearch } from '../../shared/format/text';
import { PagedList } from '../../shared/lists/paged-list';
import { SearchBox } from '../../shared/lists/search-box';
import { useUrlSearch } from '../../shared/url/use-url-state';
import { CastMemberCard } from './cast-member-card';
import { useWhoIsWhoQuery } from './who-is-who.generated';

const TWO_COLUMNS = { '& ul[aria-label]': { display: 'grid', lg: { gridTemplateColumns: '1fr 1fr' } } };

export function WhoIsWho({ eventId }: { eventId: string }): ReactNode {
  const query = useWhoIsWhoQuery({ variables: { eventId } });
  const [search, setSearch] = useUrlSearch();
  return (
    <QueryResult query={query}>
      {({ event }) => {
        const cast = (event?.whoIsWho ?? []).map((member, index) => ({ ...member, id: String(index) }));
        if (cast.length === 0) {
          const description = 'Chaque rôle apparaît ici une fois sa fiche publiée.';
          return <EmptyState icon={Users} title="Personne en scène" description={description} />;
        }
        return (
          <Stack gap="4" css={TWO_COLUMNS}>
            <SearchBox label="Rechercher un rôle ou un nom" value={search} onChange={setSearch} />
            <PagedList
              label="Distribution"
              items={cast.filter(({ name, playerName }) => matchesSearch(`${name} ${playerName}`, search))}
              empty={<EmptyState icon={Users} title="Personne ne porte ce nom" />}
            >
              {(member) => <CastMemberCard member={member} />}
            </PagedList>
          </Stack>
        );
      }}
    </QueryResult>
  );
}
