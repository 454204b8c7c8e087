import { Grid, Stack } from '@chakra-ui/react';
import { Drama } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { EventFilter } from '../../../shared/api/schema.generated';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Pagination } from '../../../shared/lists/pagination';
import { EventCard } from './event-card';
import { useEventListQuery } from './event-list.generated';

export const NO_PUBLIC_EVENT = {
  title: 'Aucun événement disponible',
  description: 'Les événements publics apparaîtront ici prochainement.',
};

interface Props {
  filter: EventFilter;
  limit?: number;
  empty: { title: string; description: string };
  /** Without it, only the first page shows. */
  paging?: { label: string; page: number; onChange: (page: number) => void };
}

export function EventList({ filter, limit = 20, empty, paging }: Props): ReactNode {
  const query = useEventListQuery({ variables: { filter, limit, page: paging?.page ?? 1 } });
  const top = useRef<HTMLDivElement>(null);

  function turnTo(page: number): void {
    paging?.onChange(page);
    top.current?.scrollIntoView();
  }

  return (
    <QueryResult query={query} loadingLabel="Chargement des événements…">
      {({ events }) => (
        <Stack ref={top} gap="6">
          {events.items.length === 0 ? (
            <EmptyState icon={Drama} {...empty} />
          ) : (
            <Grid as="ul" templateColumns="repeat(auto-fill, minmax(17rem, 1fr))" gap="5">
              {events.items.map((event) => (
                <EventCard key={event.id} event={event} />
              ))}
            </Grid>
          )}
          {paging && <Pagination {...paging} pageCount={Math.ceil(events.total / limit)} onChange={turnTo} />}
        </Stack>
      )}
    </QueryResult>
  );
}
