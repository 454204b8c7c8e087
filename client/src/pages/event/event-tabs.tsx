import { Drama, Eye, Mail, ScrollText, Users } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { EventOverview } from '../../features/events/detail/event-overview';
import { PublicCharacters } from '../../features/story/characters/public-characters';
import { SpoilerWarning } from '../../features/story/spoiler-warning';
import { UrlTabs } from '../../shared/layout/url-tabs';
import type { EventTabsFragment } from './event-tabs.generated';

// Players never download the team's tools.
const Messages = lazy(() => import('../../features/messages/messages'));
const Participants = lazy(() => import('../../features/participants/participants'));
const TeamCharacters = lazy(() => import('../../features/story/characters/team-characters'));
const Scenario = lazy(() => import('../../features/story/intrigues/scenario'));

export function EventTabs({ event }: { event: EventTabsFragment }): ReactNode {
  const { id, viewerCan } = event;
  const [acceptsSpoilers, setAcceptsSpoilers] = useState(false);

  function withSpoilerWarning(story: ReactNode): ReactNode {
    const mustAsk = event.secretsWouldSpoilViewer && !acceptsSpoilers;
    return mustAsk ? <SpoilerWarning onAccept={() => setAcceptsSpoilers(true)} /> : story;
  }

  return (
    <UrlTabs
      label="Sections de l’événement"
      tabs={[
        { id: 'overview', label: 'Aperçu', icon: Eye, content: <EventOverview event={event} /> },
        {
          id: 'characters',
          label: 'Personnages',
          icon: Drama,
          content: viewerCan.readStory ? (
            withSpoilerWarning(<TeamCharacters eventId={id} />)
          ) : (
            <PublicCharacters eventId={id} />
          ),
        },
        {
          id: 'scenario',
          label: 'Scénario',
          icon: ScrollText,
          isHidden: !viewerCan.readStory,
          content: withSpoilerWarning(<Scenario eventId={id} />),
        },
        {
          id: 'participants',
          label: 'Participants',
          icon: Users,
          isHidden: !viewerCan.readRegistrations,
          content: <Participants event={event} />,
        },
        {
          id: 'communications',
          label: 'Messages',
          icon: Mail,
          isHidden: !viewerCan.readMessages,
          content: <Messages eventId={id} />,
        },
      ]}
    />
  );
}
