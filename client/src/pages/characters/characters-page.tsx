import { lazy, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { QueryResult } from '../../shared/feedback/query-result';
import { useEventId } from '../../shared/url/use-event-id';
import { useCharactersPageQuery } from './characters-page.generated';

// Players pass through this page on their way to the event's tab, and have no use for the rest.
const WritingRoom = lazy(() => import('./writing-room'));

export default function CharactersPage(): ReactNode {
  const id = useEventId();
  const query = useCharactersPageQuery({ variables: { id } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event?.viewerCan.readStory ? (
          <WritingRoom event={event} />
        ) : (
          <Navigate to={`/events/${id}?tab=characters`} replace />
        )
      }
    </QueryResult>
  );
}
