import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { EventHero } from '../../features/events/detail/event-hero';
import { EventNotFound } from '../../features/events/detail/event-not-found';
import { EventTiles } from '../../features/events/detail/event-tiles';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { WriteToTeamLink } from '../../features/events/detail/write-to-team-link';
import { RegisterPanel } from '../../features/registration/register-panel';
import { QueryResult } from '../../shared/feedback/query-result';
import { PageTitle } from '../../shared/layout/page-title';
import { useEventId } from '../../shared/url/use-event-id';
import { useEventPageQuery, type EventScreenFragment } from './event-page.generated';
import { EventTabs } from './event-tabs';

export default function EventPage(): ReactNode {
  const query = useEventPageQuery({ variables: { id: useEventId() } });
  return (
    <QueryResult query={query}>
      {({ event }) => (event ? <EventScreen event={event} /> : <EventNotFound />)}
    </QueryResult>
  );
}

function EventScreen({ event }: { event: EventScreenFragment }): ReactNode {
  useLiveEvent(event.id, event.revision);
  // On a narrow screen, an organiser who is not playing wants their tools first.
  const toolsFirst = event.viewerCan.edit && !event.myRegistration;
  return (
    <Stack gap="4">
      <PageTitle>{event.title}</PageTitle>
      <EventHero event={event} />
      <EventTiles event={event} />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 19rem' }}
        gap={{ base: '4', xl: '8' }}
        alignItems="start"
        mt={{ xl: '2' }}
      >
        <Stack order={toolsFirst ? 1 : 0} xl={{ order: 1, pos: 'sticky', top: '20' }}>
          <RegisterPanel event={event} />
          <WriteToTeamLink event={event} />
        </Stack>
        <EventTabs event={event} />
      </Grid>
    </Stack>
  );
}
