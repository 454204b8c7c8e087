import { Button, Grid, Stack } from '@chakra-ui/react';
import { Drama } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { EventFilter } from '../../../shared/api/schema.generated';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Pagination } from '../../../shared/lists/pagination';
import { useViewer } from '../../../shared/session/use-viewer';
import { EventCard } from './event-card';
import { useEventListQuery } from './event-list.generated';

function CreateLink(): ReactNode {
  const isOrganizer = useViewer()?.eventCreation.isOrganizer;
  return isOrganizer && <ButtonLink to="/create-event">Créer un événement</ButtonLink>;
}

export const NO_PUBLIC_EVENT: Props['empty'] = {
  title: 'Aucun événement disponible',
  description: 'Aucun jeu public n’est annoncé. Pour un jeu privé, demandez une invitation à son équipe.',
  children: <CreateLink />,
};

interface Props {
  filter: EventFilter;
  limit?: number;
  empty: { title: string; description: string; children?: ReactNode };
  /** Without it, only the first page shows. */
  paging?: { label: string; page: number; onChange: (page: number) => void };
}

export function EventList({ filter, limit = 20, empty, paging }: Props): ReactNode {
  const page = paging?.page ?? 1;
  const query = useEventListQuery({ variables: { filter, limit, page } });
  const top = useRef<HTMLDivElement>(null);

  function turnTo(next: number): void {
    paging?.onChange(next);
    top.current?.scrollIntoView();
  }

  return (
    <QueryResult query={query} loadingLabel="Chargement des événements…">
      {({ events }) => (
        <Stack ref={top} gap="6">
          {events.total === 0 && <EmptyState icon={Drama} {...empty} />}
          {events.total > 0 && events.items.length === 0 && (
            <EmptyState icon={Drama} title={`Cette liste n’a pas de page\u00a0${page}`}>
              <Button onClick={() => turnTo(1)}>Revenir à la première page</Button>
            </EmptyState>
          )}
          {events.items.length > 0 && (
            <Grid as="ul" templateColumns="repeat(auto-fill, minmax(17rem, 1fr))" gap="5">
              {events.items.map((event) => (
                <EventCard key={event.id} event={event} />
              ))}
            </Grid>
          )}
          {paging && events.items.length > 0 && (
            <Pagination {...paging} pageCount={Math.ceil(events.total / limit)} onChange={turnTo} />
          )}
        </Stack>
      )}
    </QueryResult>
  );
}
