import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { SpoilerGate } from '../../features/story/spoiler-gate';
import { QueryResult } from '../../shared/feedback/query-result';
import { BackLink } from '../../shared/layout/back-link';
import { Redirect } from '../../shared/url/redirect';
import { useEventId } from '../../shared/url/use-event-id';
import { useWritersOnlyQuery, type WritersOnlyQuery } from './writers-only.generated';

interface Props {
  wayBack: string;
  /** Shown across from the way back. */
  aside?: ReactNode;
  children: ReactNode;
}

/** Keeps a page for those who write the story. Anyone else goes to the event. */
export function WritersOnly(props: Props): ReactNode {
  const id = useEventId();
  return (
    <QueryResult isPage query={useWritersOnlyQuery({ variables: { id } })}>
      {({ event }) =>
        event?.viewerCan.writeStory ? <Frame event={event} {...props} /> : <Redirect to={`/events/${id}`} />
      }
    </QueryResult>
  );
}

function Frame({
  event,
  wayBack,
  aside,
  children,
}: Props & { event: NonNullable<WritersOnlyQuery['event']> }): ReactNode {
  useLiveEvent(event.id, event.revision);
  return (
    <Stack gap="4" maxW="4xl" mx="auto">
      <Flex m="-2" gap="2" justify="space-between">
        <BackLink to={wayBack} aria-label={`Retour\u00a0: ${event.title}`} ms="0" flexShrink="1">
          <Text as="span" truncate>
            {event.title}
          </Text>
        </BackLink>
        {aside}
      </Flex>
      <SpoilerGate event={event}>{children}</SpoilerGate>
    </Stack>
  );
}
