import { type ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { useEventId } from '../../shared/url/use-event-id';
import { Redirect } from '../../shared/url/redirect';
import { useCharactersPageQuery } from './characters-page.generated';
import { WritingRoom } from './writing-room';

export default function CharactersPage(): ReactNode {
  const id = useEventId();
  const query = useCharactersPageQuery({ variables: { id } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event?.viewerCan.readStory ? (
          <WritingRoom event={event} />
        ) : (
          <Redirect to={`/events/${id}?tab=characters`} />
        )
      }
    </QueryResult>
  );
}
