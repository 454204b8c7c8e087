import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { EventNotFound } from '../../features/events/detail/event-not-found';
import { QueryResult } from '../../shared/feedback/query-result';
import { useEventId } from '../../shared/url/use-event-id';
import { Redirect } from '../../shared/url/redirect';
import { useEventPageQuery } from './event-page.generated';
import { EventScreen } from './event-screen';
import { Management } from './management';

export default function EventPage(): ReactNode {
  const id = useEventId();
  const [params] = useSearchParams();
  const isManaging = useLocation().hash === '#management';

  // The two views share a path, so the shell does not take a switch for a new page.
  const wasManaging = useRef(isManaging);
  useEffect(() => {
    if (wasManaging.current === isManaging) return;
    wasManaging.current = isManaging;
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [isManaging]);

  if (isManaging) return <Management eventId={id} />;
  // The list of participants was once a tab, and bookmarks may still say so.
  if (params.get('tab') === 'participants') return <Redirect to={`/events/${id}/manage/participants`} />;
  return <LoadedEvent id={id} />;
}

function LoadedEvent({ id }: { id: string }): ReactNode {
  const query = useEventPageQuery({ variables: { id } });
  return (
    <QueryResult query={query} of="de l’événement">
      {({ event }) => (event ? <EventScreen event={event} /> : <EventNotFound />)}
    </QueryResult>
  );
}
