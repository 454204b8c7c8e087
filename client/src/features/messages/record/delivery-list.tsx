import { SearchX } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { DeliveryFilter } from '../../../shared/api/schema.generated';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { SearchBox } from '../../../shared/lists/search-box';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { useDebounced } from '../../../shared/lists/use-debounced';
import { useUrlChoice, useUrlParameters } from '../../../shared/url/use-url-state';
import type { TallyFragment } from '../summary/summary.generated';
import { DeliveryRow } from './delivery-row';
import { useDeliveriesQuery } from './record.generated';

const FILTERS = ['ALL', 'FAILED', 'QUEUED', 'NOT_MAILED', 'READ', 'UNREAD'] as const;

const LABELS: Record<DeliveryFilter | 'ALL', string> = {
  ALL: 'Tous',
  FAILED: 'Échecs',
  QUEUED: 'En attente',
  NOT_MAILED: 'Sans e-mail',
  READ: 'Lus',
  UNREAD: 'Non lus',
};

const OPTIONS = FILTERS.map((value) => ({ value, label: LABELS[value] }));

export function DeliveryList({ id, tally }: { id: string; tally: TallyFragment }): ReactNode {
  const [filter, setFilter] = useUrlChoice('record-filter', FILTERS);
  const [params, update] = useUrlParameters();
  const typed = params.get('record-q') ?? '';
  const search = useDebounced(typed);
  const paging = usePaging({ list: 'record' });
  const query = useDeliveriesQuery({
    variables: { id, filter: filter === 'ALL' ? null : filter, search, ...paging.variables },
  });

  // The rows follow the tally, so that they also catch its last move, after which nothing is polled.
  const { refetch } = query;
  const listedTally = useRef(tally);
  useEffect(() => {
    if (listedTally.current === tally) return;
    listedTally.current = tally;
    // A failure comes back through `query.error`.
    refetch().catch(() => undefined);
  }, [tally, refetch]);

  return (
    <>
      <FilterButtons
        label="Filtrer les destinataires"
        options={OPTIONS}
        value={filter}
        onChange={setFilter}
      />
      <SearchBox
        label="Rechercher un destinataire"
        value={typed}
        onChange={(text) => update({ 'record-q': text }, { replace: true })}
      />
      <QueryResult query={query}>
        {({ deliveries }) => (
          <ServerPagedList
            label="Destinataires"
            page={deliveries}
            paging={paging}
            empty={<EmptyState icon={SearchX} title="Aucun destinataire ne correspond" />}
          >
            {(delivery) => <DeliveryRow delivery={delivery} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </>
  );
}
