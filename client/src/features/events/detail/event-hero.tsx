import { Box, Flex, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { EventCover } from '../cover/event-cover';
import { EventStatusBadge } from '../event-status-badge';
import { VISIBILITIES } from '../visibilities';
import type { EventHeroFragment } from './event-hero.generated';

export function EventHero({ event }: { event: EventHeroFragment }): ReactNode {
  return (
    <Flex
      pos="relative"
      direction="column"
      justify="end"
      minH={{ base: '60', md: '72' }}
      rounded="l3"
      overflow="hidden"
      bg="black"
      color="limelight"
    >
      <EventCover eventId={event.id} />
      <Stack
        pos="relative"
        gap="2"
        p={{ base: '4', md: '7' }}
        pt={{ base: '20', md: '20' }}
        bgImage="linear-gradient(transparent, #0a080fb3 55%)"
      >
        <HStack>
          <EventStatusBadge event={event} />
          {event.visibility !== 'PUBLIC' && (
            <StatusBadge label={VISIBILITIES[event.visibility].label} color="gray" />
          )}
        </HStack>
        <Heading as="h1" size={{ base: '2xl', md: '4xl', xl: '5xl' }}>
          {event.title}
        </Heading>
        <Text textStyle="sm">Organisé par {event.organizer.displayName}</Text>
      </Stack>
      {event.viewerCan.edit && (
        <Box pos="absolute" top="3" right="3">
          <ButtonLink to={`/events/${event.id}/edit`} variant="subtle" colorPalette="gray">
            <Pencil />
            Modifier l’événement
          </ButtonLink>
        </Box>
      )}
    </Flex>
  );
}
