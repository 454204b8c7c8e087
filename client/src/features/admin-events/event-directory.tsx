import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { count } from '../../shared/format/text';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { useUrlParameters } from '../../shared/url/use-url-state';
import { EventCard } from './event-card';
import { EventFilters, useEventFilter } from './event-filters';
import { useModeratedEventsQuery } from './moderation.generated';

export function EventDirectory(): ReactNode {
  const filter = useEventFilter();
  const paging = usePaging();
  const [, update] = useUrlParameters();
  const query = useModeratedEventsQuery({ variables: { filter, ...paging.variables } });
  const empty = (
    <EmptyState
      icon={SearchX}
      title="Aucun événement trouvé"
      description={
        filter.state === 'DELETED'
          ? undefined
          : 'Les événements supprimés se trouvent dans les filtres avancés.'
      }
    />
  );
  return (
    <Stack gap="4">
      <EventFilters />
      <QueryResult query={query}>
        {({ moderatedEvents: page }) => (
          <>
            <Flex gap="3" justify="space-between" align="center" wrap="wrap">
              <Text role="status" color="fg.muted">
                {count(page.total, 'événement')}
                {filter.ownerId && ` appartenant à ${page.items[0]?.owner.displayName ?? 'cette personne'}`}
              </Text>
              {filter.ownerId && (
                <Button variant="outline" onClick={() => update({ owner: '' })}>
                  <X />
                  Tous les propriétaires
                </Button>
              )}
            </Flex>
            <ServerPagedList label="Événements" page={page} paging={paging} empty={empty}>
              {(event) => <EventCard event={event} />}
            </ServerPagedList>
          </>
        )}
      </QueryResult>
    </Stack>
  );
}
