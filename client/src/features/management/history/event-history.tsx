import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Section } from '../../../shared/layout/section';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { ChangeCard } from './change-card';
import { useEventHistoryQuery } from './event-history.generated';

const EMPTY = (
  <EmptyState
    icon={History}
    title="Aucune modification"
    description="Chaque changement fait par l’équipe sera noté ici, avec son auteur."
  />
);

export function EventHistory({ eventId }: { eventId: string }): ReactNode {
  const paging = usePaging();
  const query = useEventHistoryQuery({ variables: { eventId, ...paging.variables } });
  return (
    <Section title="Journal des modifications">
      <QueryResult query={query}>
        {({ eventHistory }) => (
          <ServerPagedList label="Modifications" page={eventHistory} paging={paging} empty={EMPTY}>
            {(change) => <ChangeCard change={change} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </Section>
  );
}
