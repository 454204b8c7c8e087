import { Badge, Box, Flex, Heading, HStack, LinkBox, LinkOverlay, Stack, Text } from '@chakra-ui/react';
import { CalendarDays, Gauge, MapPin, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatEventDay } from '../../../shared/format/dates';
import { formatPriceRange } from '../../../shared/format/money';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { LEVELS } from '../../../shared/people/levels';
import { describeRegistration } from '../../../shared/registration-status';
import { EventCover } from '../cover/event-cover';
import { describeAttendance, describePlace } from '../event-facts';
import { EventStatusBadge } from '../event-status-badge';
import { summarize } from '../../../shared/format/summarize';
import { VISIBILITIES } from '../../../shared/visibilities';
import type { EventCardFragment } from './event-card.generated';

export function EventCard({ event }: { event: EventCardFragment }): ReactNode {
  return (
    <LinkBox
      as="li"
      display="flex"
      flexDirection="column"
      bg="bg.panel"
      borderWidth="1px"
      rounded="l3"
      overflow="hidden"
      transition="box-shadow 0.2s"
      _hover={{ shadow: 'md' }}
    >
      <Box pos="relative" h="40">
        <EventCover eventId={event.id} url={event.coverThumbnailUrl} />
        <HStack pos="absolute" top="3" left="3">
          <EventStatusBadge event={event} />
          {event.visibility !== 'PUBLIC' && (
            <StatusBadge label={VISIBILITIES[event.visibility].label} color="gray" />
          )}
        </HStack>
      </Box>
      <Stack flex="1" p="4" gap="2">
        <Heading as="h3" size="lg">
          <LinkOverlay asChild focusVisibleRing="outside">
            <Link to={`/events/${event.id}`}>{event.title}</Link>
          </LinkOverlay>
        </Heading>
        <Text textStyle="sm" color="fg.muted" lineClamp="2">
          {summarize(event.description ?? '')}
        </Text>
        {event.tags.length > 0 && (
          <Flex gap="1.5" wrap="wrap">
            {event.tags.map((tag) => (
              <Badge key={tag} colorPalette="gray">
                {tag}
              </Badge>
            ))}
          </Flex>
        )}
        {event.myRegistration && (
          <HStack textStyle="sm" wrap="wrap">
            Mon inscription&nbsp;: <StatusBadge {...describeRegistration(event.myRegistration)} />
          </HStack>
        )}
        <Stack mt="auto" pt="2" gap="1.5" textStyle="sm">
          <Fact icon={CalendarDays} text={formatEventDay(event)} />
          <Fact icon={MapPin} text={describePlace(event)} />
          <Fact icon={Gauge} text={`Niveau ${LEVELS[event.difficulty].label.toLowerCase()}`} />
          <Flex justify="space-between" columnGap="3" rowGap="1.5" wrap="wrap">
            <Fact
              icon={Users}
              text={
                describeAttendance(event) +
                (event.reservedSeats > 0 ? `, ${event.reservedSeats} en attente` : '')
              }
            />
            <Text fontWeight="bold" color="accent.fg">
              {formatPriceRange(event.priceCents, event.highestPriceCents)}
            </Text>
          </Flex>
        </Stack>
      </Stack>
    </LinkBox>
  );
}

function Fact({ icon: Icon, text }: { icon: LucideIcon; text: string }): ReactNode {
  return (
    <HStack minW="0">
      <Box color="fg.muted">
        <Icon size={16} />
      </Box>
      <Text truncate>{text}</Text>
    </HStack>
  );
}
