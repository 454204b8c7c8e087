import { Mail, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollEvery } from '../../../shared/api/use-poll-every';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Section } from '../../../shared/layout/section';
import { SearchBox } from '../../../shared/lists/search-box';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { useDebounced } from '../../../shared/lists/use-debounced';
import { useUrlSearch } from '../../../shared/url/use-url-state';
import type { Desk } from '../desk';
import { useMessageHistoryQuery } from './overview.generated';
import { SentCard } from './sent-card';

export function History({ desk }: { desk: Desk }): ReactNode {
  const [typed, setSearch] = useUrlSearch();
  const search = useDebounced(typed);
  const paging = usePaging({ list: 'sent', limit: 10 });
  const query = useMessageHistoryQuery({
    variables: { eventId: desk.eventId, search, ...paging.variables },
    ...usePollEvery(15),
  });
  const empty = search ? (
    <EmptyState icon={SearchX} title="Aucun message n’a ce sujet" />
  ) : (
    <EmptyState icon={Mail} title="Aucun message pour le moment" />
  );
  return (
    <Section title="Historique">
      <SearchBox label="Rechercher un sujet" value={typed} onChange={setSearch} />
      <QueryResult query={query}>
        {({ communications }) => (
          <ServerPagedList label="Messages envoyés" page={communications} paging={paging} empty={empty}>
            {(message) => <SentCard desk={desk} message={message} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </Section>
  );
}
