import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { EventNotFound } from '../../features/events/detail/event-not-found';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { QueryResult } from '../../shared/feedback/query-result';
import { PageTitle } from '../../shared/layout/page-title';
import { useEventId } from '../../shared/url/use-event-id';
import { useEventPageQuery, type LiveEventFragment } from './event-page.generated';
import { EventScreen } from './event-screen';

export default function EventPage(): ReactNode {
  const id = useEventId();
  const [params] = useSearchParams();
  const query = useEventPageQuery({ variables: { id } });

  // The list of participants was once a tab, and bookmarks may still say so.
  if (params.get('tab') === 'participants')
    return <Navigate to={`/events/${id}/manage/participants`} replace />;
  return (
    <QueryResult query={query}>
      {({ event }) => (event ? <LiveEvent event={event} /> : <EventNotFound />)}
    </QueryResult>
  );
}

function LiveEvent({ event }: { event: LiveEventFragment }): ReactNode {
  useLiveEvent(event.id, event.revision);
  return (
    <>
      <PageTitle>{event.title}</PageTitle>
      <EventScreen event={event} />
    </>
  );
}
