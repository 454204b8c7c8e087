import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { PlayedEventCard } from './played-event-card';
import { usePlayedEventsQuery } from './ratings.generated';

export const HISTORY_PAGE_SIZE = 5;

export function PlayedEvents(): ReactNode {
  const paging = usePaging({ list: 'history', limit: HISTORY_PAGE_SIZE });
  const query = usePlayedEventsQuery({ variables: paging.variables });
  const empty = (
    <EmptyState
      icon={History}
      title="Aucun événement passé"
      description="Après votre premier jeu, revenez ici pour le noter."
    />
  );
  return (
    <QueryResult query={query}>
      {({ events }) => (
        <ServerPagedList label="Historique" page={events} paging={paging} empty={empty}>
          {(event) => <PlayedEventCard event={event} />}
        </ServerPagedList>
      )}
    </QueryResult>
  );
}
