import { Badge, Flex, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatScore } from '../../../shared/format/score';
import { count } from '../../../shared/format/text';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { LEVELS } from '../../../shared/people/levels';
import { EventCover } from '../cover/event-cover';
import { EventStatusBadge } from '../event-status-badge';
import { summarize } from '../../../shared/format/summarize';
import { VISIBILITIES } from '../../../shared/visibilities';
import type { EventHeroFragment } from './event-hero.generated';
import { HeroButtons } from './hero-buttons';

const SHADE_FOR_DRAWING = 'linear-gradient(transparent, #0a080fb3 70%)';
/** Dark enough from the title down for any photograph, even a white one. */
const SHADE_FOR_PHOTOGRAPH = 'linear-gradient(transparent, #0a080fa6 5rem, #0a080fcc)';

export function EventHero({ event }: { event: EventHeroFragment }): ReactNode {
  const { description, theme, averageRating } = event;
  const level = LEVELS[event.difficulty];
  return (
    <Flex
      as="section"
      aria-label="Affiche"
      pos="relative"
      direction="column"
      justify="end"
      minH={{ base: '64', md: '96' }}
      pt="16"
      rounded="l3"
      overflow="hidden"
      bg="black"
      color="limelight"
    >
      <EventCover eventId={event.id} url={event.coverUrl} thumbnailUrl={event.coverThumbnailUrl} />
      <Stack
        pos="relative"
        gap="2"
        p={{ base: '4', md: '7' }}
        pt={{ base: '12', md: '12' }}
        bgImage={event.coverUrl ? SHADE_FOR_PHOTOGRAPH : SHADE_FOR_DRAWING}
      >
        {/* A second row grows upwards, so the poster keeps the height that it has in the server's preview. */}
        <Flex gap="2" wrap="wrap" h="6" alignContent="end">
          <EventStatusBadge event={event} />
          {event.visibility !== 'PUBLIC' && (
            <StatusBadge label={VISIBILITIES[event.visibility].label} color="gray" />
          )}
          <StatusBadge label={`Niveau ${level.label.toLowerCase()}`} color={level.color} />
          {theme && (
            <Badge maxW="full">
              <Text as="span" truncate>
                {theme}
              </Text>
            </Badge>
          )}
        </Flex>
        <Heading as="h1" size={{ base: '2xl', md: '4xl', xl: '5xl' }}>
          {event.title}
        </Heading>
        {description && (
          <Text maxW="2xl" lineClamp="2" textStyle={{ base: 'sm', md: 'md' }}>
            {summarize(description)}
          </Text>
        )}
        <Flex columnGap="4" rowGap="1" wrap="wrap" textStyle="sm" fontWeight="medium">
          <Text minW="0">Organisé par {event.organizer.displayName}</Text>
          {averageRating !== null && (
            <HStack gap="1.5">
              <Star size={16} fill="currentColor" />
              {formatScore(averageRating)} ({count(event.ratingCount, 'note')})
            </HStack>
          )}
        </Flex>
      </Stack>
      <HeroButtons event={event} />
    </Flex>
  );
}
