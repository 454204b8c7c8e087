import { Grid, Stack } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { CalendarLink } from '../../features/events/detail/calendar-link';
import { EventHero } from '../../features/events/detail/event-hero';
import { EventTiles } from '../../features/events/detail/event-tiles';
import { TeamBar } from '../../features/events/detail/team-bar';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { WriteToTeamLink } from '../../features/events/detail/write-to-team-link';
import { RegisterPanel } from '../../features/registration/register-panel';
import { Advisory } from '../../shared/layout/advisory';
import { PageTitle } from '../../shared/layout/page-title';
import { useIsSignedIn } from '../../shared/session/session';
import { useUrlParameters } from '../../shared/url/use-url-state';
import type { EventScreenFragment } from './event-screen.generated';
import { EventTabs } from './event-tabs';

const ClaimList = lazy(() => import('../../features/claims/claim-list'));
const Family = lazy(() => import('./family'));
const RateEventCard = lazy(() => import('../../features/ratings/rate-event-card'));

export function EventScreen({ event }: { event: EventScreenFragment }): ReactNode {
  useLiveEvent(event.id, event.revision);
  const isSignedIn = useIsSignedIn();
  // On a narrow screen, a member of the team who is not playing wants their tools first.
  const toolsFirst = event.viewerCan.manage && !event.myRegistration && event.displayStatus !== 'CANCELLED';
  // Nor has the form to register any place beside those tools.
  const [params] = useUrlParameters();
  const isAtWork = toolsFirst && (params.get('tab') ?? 'overview') !== 'overview';
  // Tiers, things to do or children can outgrow the screen: pinned, the last button would be out of reach.
  const { myRegistration, tiers, childRegistrations } = event;
  const isPinned = childRegistrations.length === 0 && (myRegistration?.missing ?? tiers).length === 0;
  return (
    <Stack gap="4">
      <PageTitle>{event.title}</PageTitle>
      <EventHero event={event} />
      <TeamBar event={event} />
      {/* Without it, someone whom the team added would register and pay again. */}
      <Suspense>{event.myClaims.length > 0 && <ClaimList claims={event.myClaims} />}</Suspense>
      <EventTiles event={event} />
      <Advisory minimumAge={event.minimumAge} contentWarnings={event.contentWarnings} />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: isAtWork ? undefined : 'minmax(0, 1fr) 19rem' }}
        gap={{ base: '4', xl: '8' }}
        alignItems="start"
        mt={{ xl: '2' }}
      >
        {/* Coming first in the document, it would hold the scroll while a tab grows above it. */}
        <Stack
          hidden={isAtWork}
          overflowAnchor="none"
          order={toolsFirst ? 1 : 0}
          xl={{ order: 1, pos: isPinned ? 'sticky' : 'static', top: '20' }}
        >
          <RegisterPanel event={event} />
          <Suspense>{isSignedIn && <Family event={event} />}</Suspense>
          <Suspense>{event.viewerCanRate && <RateEventCard event={event} />}</Suspense>
          <CalendarLink event={event} />
          <WriteToTeamLink event={event} />
        </Stack>
        <EventTabs event={event} />
      </Grid>
    </Stack>
  );
}
