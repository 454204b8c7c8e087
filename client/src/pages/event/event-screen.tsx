import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CalendarLink } from '../../features/events/detail/calendar-link';
import { EventHero } from '../../features/events/detail/event-hero';
import { EventTiles } from '../../features/events/detail/event-tiles';
import { TeamBar } from '../../features/events/detail/team-bar';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { WriteToTeamLink } from '../../features/events/detail/write-to-team-link';
import { RateEventCard } from '../../features/ratings/rate-event-card';
import { RegisterPanel } from '../../features/registration/register-panel';
import { PageTitle } from '../../shared/layout/page-title';
import type { EventScreenFragment } from './event-screen.generated';
import { EventTabs } from './event-tabs';

export function EventScreen({ event }: { event: EventScreenFragment }): ReactNode {
  useLiveEvent(event.id, event.revision);
  // On a narrow screen, a member of the team who is not playing wants their tools first.
  const toolsFirst = event.viewerCan.manage && !event.myRegistration && event.displayStatus !== 'CANCELLED';
  // A list of tiers can be taller than the screen: pinned, its button would be out of reach.
  const isPinned = event.tiers.length === 0 || event.myRegistration !== null;
  return (
    <Stack gap="4">
      <PageTitle>{event.title}</PageTitle>
      <EventHero event={event} />
      <TeamBar event={event} />
      <EventTiles event={event} />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 19rem' }}
        gap={{ base: '4', xl: '8' }}
        alignItems="start"
        mt={{ xl: '2' }}
      >
        {/* Coming first in the document, it would hold the scroll while a tab grows above it. */}
        <Stack
          overflowAnchor="none"
          order={toolsFirst ? 1 : 0}
          xl={{ order: 1, pos: isPinned ? 'sticky' : 'static', top: '20' }}
        >
          <RegisterPanel event={event} />
          <RateEventCard event={event} />
          <CalendarLink event={event} />
          <WriteToTeamLink event={event} />
        </Stack>
        <EventTabs event={event} />
      </Grid>
    </Stack>
  );
}
