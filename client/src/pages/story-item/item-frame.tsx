import { Stack } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { StoryCast } from '../../features/story/editor/story-cast';
import SpoilerWarning from '../../features/story/spoiler-warning';
import { QueryResult } from '../../shared/feedback/query-result';
import { ButtonLink } from '../../shared/layout/button-link';
import { Redirect } from '../../shared/url/redirect';
import { useCharactersPageQuery, type WritingRoomFragment } from '../characters/characters-page.generated';

interface Props {
  eventId: string;
  /** The writing room's tab that lists the item. */
  tab: string;
  backLabel: string;
  children: ReactNode;
}

/** Surrounds the page of one character or intrigue, which is for the team alone. */
export function ItemFrame(props: Props): ReactNode {
  const query = useCharactersPageQuery({ variables: { id: props.eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) => (event?.viewerCan.readStory ? <TeamFrame {...props} event={event} /> : <Redirect to={`/events/${props.eventId}?tab=characters`} />)}
    </QueryResult>
  );
}

function TeamFrame({ event, tab, backLabel, children }: Props & { event: WritingRoomFragment }): ReactNode {
  const [acceptsSpoilers, setAcceptsSpoilers] = useState(false);
  useLiveEvent(event.id, event.revision);
  return (
    <Stack gap="4">
      <ButtonLink to={`/events/${event.id}/characters?tab=${tab}`} variant="ghost" alignSelf="start" m="-2" px="2">
        <ArrowLeft />
        {backLabel}
      </ButtonLink>
      {event.secretsWouldSpoilViewer && !acceptsSpoilers ? (
        <SpoilerWarning onAccept={() => setAcceptsSpoilers(true)} />
      ) : (
        <StoryCast eventId={event.id}>{children}</StoryCast>
      )}
    </Stack>
  );
}
