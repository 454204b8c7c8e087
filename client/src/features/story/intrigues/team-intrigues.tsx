import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { StoryCast } from '../editor/story-cast';
import { IntrigueLists } from './intrigue-lists';
import { useTeamIntriguesQuery } from './team-intrigues.generated';

export default function TeamIntrigues({ eventId }: { eventId: string }): ReactNode {
  const query = useTeamIntriguesQuery({ variables: { eventId } });
  return (
    <StoryCast eventId={eventId}>
      <QueryResult query={query}>
        {({ event }) =>
          event && <IntrigueLists event={event} title={`Intrigues (${event.intrigues?.length ?? 0})`} />
        }
      </QueryResult>
    </StoryCast>
  );
}
