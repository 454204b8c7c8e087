import { DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { useCheckInDeskQuery } from './check-in.generated';
import { Desk } from './desk';

export function CheckIn({ eventId }: { eventId: string }): ReactNode {
  const query = useCheckInDeskQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event?.registrations?.length ? (
          <Desk
            eventId={eventId}
            timeZone={event.timeZone}
            everyone={event.registrations}
            refresh={() => query.refetch()}
          />
        ) : (
          <EmptyState
            icon={DoorOpen}
            title="Personne n’est encore inscrit"
            description="Le jour du jeu, vous pointerez ici les arrivées, en scannant les billets ou par le nom."
          />
        )
      }
    </QueryResult>
  );
}
