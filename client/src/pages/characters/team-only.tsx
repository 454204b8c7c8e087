import type { ReactNode } from 'react';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { SpoilerGate } from '../../features/story/spoiler-gate';
import { QueryResult } from '../../shared/feedback/query-result';
import { Redirect } from '../../shared/url/redirect';
import { useEventId } from '../../shared/url/use-event-id';
import { useCharactersPageQuery, type WritingRoomFragment } from './characters-page.generated';

interface Props {
  /** What shows even before spoilers are accepted. */
  header: (event: WritingRoomFragment) => ReactNode;
  children: (event: WritingRoomFragment) => ReactNode;
}

/** Keeps a page for those who read the story, and up to date. Anyone else goes to the public characters. */
export function TeamOnly(props: Props): ReactNode {
  const id = useEventId();
  const query = useCharactersPageQuery({ variables: { id } });
  return (
    <QueryResult isPage query={query}>
      {({ event }) =>
        event?.viewerCan.readStory ? (
          <Backstage event={event} {...props} />
        ) : (
          <Redirect to={`/events/${id}?tab=characters`} />
        )
      }
    </QueryResult>
  );
}

export function Backstage({ event, header, children }: Props & { event: WritingRoomFragment }): ReactNode {
  useLiveEvent(event.id, event.revision);
  return (
    <>
      {header(event)}
      <SpoilerGate event={event}>{children(event)}</SpoilerGate>
    </>
  );
}
