import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { useOpenedRole } from '../../features/game-master/search/use-opened-role';
import { SpoilerGate } from '../../features/story/spoiler-gate';
import { QueryResult } from '../../shared/feedback/query-result';
import { PageTitle } from '../../shared/layout/page-title';
import { Redirect } from '../../shared/url/redirect';
import { useEventId } from '../../shared/url/use-event-id';
import { RunHeader } from './run-header';
import { useRunPageQuery, useRunStoryQuery, type RunEventFragment } from './run-page.generated';
import { RunScreen } from './run-screen';

export default function RunPage(): ReactNode {
  const id = useEventId();
  return (
    <QueryResult query={useRunPageQuery({ variables: { id } })}>
      {({ event }) =>
        event?.viewerCan.readStory ? <Gated event={event} /> : <Redirect to={`/events/${id}`} />
      }
    </QueryResult>
  );
}

function Gated({ event }: { event: RunEventFragment }): ReactNode {
  useLiveEvent(event.id, event.revision);
  const [openedId] = useOpenedRole();
  return (
    <Box maxW="3xl" mx="auto">
      <PageTitle>{`Régie · ${event.title}`}</PageTitle>
      {/* A sheet has its own title. */}
      <RunHeader event={event} titleAs={openedId ? 'p' : 'h1'} />
      <SpoilerGate event={event}>
        <Story event={event} />
      </SpoilerGate>
    </Box>
  );
}

function Story({ event }: { event: RunEventFragment }): ReactNode {
  return (
    <QueryResult query={useRunStoryQuery({ variables: { id: event.id } })}>
      {({ event: story }) => story && <RunScreen event={event} story={story} />}
    </QueryResult>
  );
}
