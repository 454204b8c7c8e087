import { Stack } from '@chakra-ui/react';
import { ChartColumn, Drama, Eye, Mail, ScrollText, Sparkles } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { EventOverview } from '../../features/events/detail/event-overview';
import { LoadingState } from '../../shared/feedback/loading-state';
import { UrlTabs } from '../../shared/layout/url-tabs';
import { Documents } from './documents';
import type { EventTabsFragment } from './event-tabs.generated';

// A tab is downloaded when it opens, so players never get the team's tools.
const CastTab = lazy(() => import('./cast-tab'));
const ContentManager = lazy(() => import('../../features/story/content/content-manager'));
const EventStats = lazy(() => import('../../features/stats/event-stats'));
const FirstSteps = lazy(() => import('../../features/management/first-steps'));
const HiddenPlot = lazy(() => import('../../features/story/intrigues/hidden-plot'));
const Messages = lazy(() => import('../../features/messages/messages'));
const PublicCharacters = lazy(() => import('../../features/story/characters/public-characters'));
const PublicUniverse = lazy(() => import('../../features/story/universe/public-universe'));
const Scenario = lazy(() => import('../../features/story/intrigues/scenario'));
const SpoilerWarning = lazy(() => import('../../features/story/spoiler-warning'));
const TeamTools = lazy(() => import('./team-tools'));

export function EventTabs({ event }: { event: EventTabsFragment }): ReactNode {
  const { id, viewerCan } = event;
  const [acceptsSpoilers, setAcceptsSpoilers] = useState(false);

  function withSpoilerWarning(story: ReactNode): ReactNode {
    const mustAsk = event.secretsWouldSpoilViewer && !acceptsSpoilers;
    return mustAsk ? <SpoilerWarning onAccept={() => setAcceptsSpoilers(true)} /> : story;
  }

  const isNew = event.currentParticipants === 0 && !['CANCELLED', 'COMPLETED'].includes(event.displayStatus);
  const overview = (
    <Stack gap="8">
      <Suspense>
        {isNew && (viewerCan.writeStory || viewerCan.manageRegistrations) && <FirstSteps event={event} />}
      </Suspense>
      <EventOverview event={event} />
      {event.handouts.length > 0 && <Documents event={event} />}
      <Suspense fallback={<LoadingState />}>{viewerCan.manage && <TeamTools event={event} />}</Suspense>
    </Stack>
  );
  const content =
    viewerCan.readStory || viewerCan.readMessages ? (
      <ContentManager eventId={id} viewerCan={viewerCan} guard={withSpoilerWarning} />
    ) : (
      <PublicUniverse eventId={id} />
    );
  const story = viewerCan.readStory
    ? {
        characters: withSpoilerWarning(<CastTab eventId={id} />),
        scenario: withSpoilerWarning(<Scenario eventId={id} />),
      }
    : {
        characters: <PublicCharacters eventId={id} />,
        scenario: <HiddenPlot event={event} />,
      };

  return (
    <UrlTabs
      label="Sections de l’événement"
      tabs={[
        { id: 'overview', label: 'Aperçu', icon: Eye, content: overview },
        { id: 'ultimate-ai', label: 'Ultimate AI', icon: Sparkles, content },
        { id: 'characters', label: 'Personnages', icon: Drama, content: story.characters },
        { id: 'scenario', label: 'Scénario', icon: ScrollText, content: story.scenario },
        {
          id: 'communications',
          label: 'Messages',
          icon: Mail,
          isDisabled: !viewerCan.readMessages,
          content: <Messages eventId={id} />,
        },
        {
          id: 'analytics',
          label: 'Stats',
          icon: ChartColumn,
          isDisabled: !viewerCan.readStats,
          content: <EventStats eventId={id} />,
        },
      ]}
    />
  );
}
