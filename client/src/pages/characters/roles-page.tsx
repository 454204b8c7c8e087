import { Box } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { EventNotFound } from '../../features/events/detail/event-not-found';
import { Roles } from '../../features/story/assistant/roles/roles';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { useEventId } from '../../shared/url/use-event-id';
import { useCharactersPageQuery, type WritingRoomFragment } from './characters-page.generated';
import { RoomHeader } from './room-header';
import { Backstage } from './team-only';

const header = (event: WritingRoomFragment): ReactNode => <RoomHeader name="Rôles IA" event={event} />;

export default function RolesPage(): ReactNode {
  const query = useCharactersPageQuery({ variables: { id: useEventId() } });
  return (
    <Box maxW="4xl" mx="auto">
      <QueryResult query={query}>
        {({ event }) => {
          if (!event) return <EventNotFound />;
          return event.viewerCan.writeStory ? (
            <Backstage event={event} header={header}>
              {({ id }) => <Roles eventId={id} />}
            </Backstage>
          ) : (
            <>
              {header(event)}
              <EmptyState
                icon={Lock}
                title="Vous n’avez pas les permissions pour générer des rôles."
                description="Cette page est réservée aux organisateurs qui écrivent l’histoire de cet événement."
              />
            </>
          );
        }}
      </QueryResult>
    </Box>
  );
}
