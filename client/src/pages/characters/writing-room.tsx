import { Heading, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft, Drama, Flag, Grid3x3, HeartHandshake, Waypoints } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import SpoilerWarning from '../../features/story/spoiler-warning';
import { ButtonLink } from '../../shared/layout/button-link';
import { PageTitle } from '../../shared/layout/page-title';
import { UrlTabs } from '../../shared/layout/url-tabs';
import type { WritingRoomFragment } from './characters-page.generated';

const Factions = lazy(() => import('../../features/story/factions/factions'));
const IntrigueGrid = lazy(() => import('../../features/story/grid/intrigue-grid'));
const Network = lazy(() => import('../../features/story/network/network'));
const Relationships = lazy(() => import('../../features/story/relationships/relationships'));
const TeamCharacters = lazy(() => import('../../features/story/characters/team-characters'));

export function WritingRoom({ event }: { event: WritingRoomFragment }): ReactNode {
  const { id, title } = event;
  const [acceptsSpoilers, setAcceptsSpoilers] = useState(false);
  useLiveEvent(id, event.revision);
  return (
    <Stack gap={{ base: '3', md: '5' }}>
      <PageTitle>{`Atelier d’écriture · ${title}`}</PageTitle>
      <Stack gap="1" mt="-2">
        <ButtonLink to={`/events/${id}`} variant="ghost" alignSelf="start" ms="-2" px="2">
          <ArrowLeft />
          Retour à l’événement
        </ButtonLink>
        <Heading as="h1" size={{ base: '2xl', md: '4xl' }}>
          Atelier d’écriture
        </Heading>
        <Text color="fg.muted">{title}</Text>
      </Stack>
      {event.secretsWouldSpoilViewer && !acceptsSpoilers ? (
        <SpoilerWarning onAccept={() => setAcceptsSpoilers(true)} />
      ) : (
        <UrlTabs
          label="Sections de l’atelier"
          tabs={[
            { id: 'characters', label: 'Personnages', icon: Drama, content: <TeamCharacters eventId={id} /> },
            { id: 'factions', label: 'Factions', icon: Flag, content: <Factions eventId={id} /> },
            {
              id: 'relationships',
              label: 'Relations',
              icon: HeartHandshake,
              content: <Relationships eventId={id} />,
            },
            { id: 'network', label: 'Réseau', icon: Waypoints, content: <Network eventId={id} /> },
            { id: 'grid', label: 'Grille', icon: Grid3x3, content: <IntrigueGrid eventId={id} /> },
          ]}
        />
      )}
    </Stack>
  );
}
