import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { Redirect } from '../../shared/url/redirect';
import { useEventId } from '../../shared/url/use-event-id';
import { useTimelinePageQuery } from './timeline-page.generated';
import { TimelineScreen } from './timeline-screen';

export default function TimelinePage(): ReactNode {
  const id = useEventId();
  return (
    <QueryResult isPage query={useTimelinePageQuery({ variables: { id } })}>
      {({ event }) =>
        event?.viewerCan.readStory ? <TimelineScreen event={event} /> : <Redirect to={`/events/${id}`} />
      }
    </QueryResult>
  );
}
