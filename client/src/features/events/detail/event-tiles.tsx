import { Box, Flex, Grid, Text } from '@chakra-ui/react';
import { CalendarDays, Hourglass, MapPin, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDayAndTime, formatEventDay, formatTime } from '../../../shared/format/dates';
import { count } from '../../../shared/format/text';
import { timeZoneNote } from '../../../shared/format/time-zones';
import { describeAttendance, describePlace } from '../event-facts';
import type { EventTilesFragment } from './event-tiles.generated';

function describeEnd({ endsAt, durationHours, timeZone }: EventTilesFragment): string | null {
  if (!endsAt) return null;
  // An evening that runs past midnight needs no second date.
  return durationHours <= 12
    ? `jusqu’à ${formatTime(endsAt, timeZone)}`
    : `jusqu’au ${formatDayAndTime(endsAt, timeZone)}`;
}

export function EventTiles({ event }: { event: EventTilesFragment }): ReactNode {
  const { eventDate, timeZone } = event;
  return (
    <Grid
      as="ul"
      aria-label="Détails pratiques"
      templateColumns={{ base: 'repeat(2, minmax(0, 1fr))', lg: 'repeat(4, minmax(0, 1fr))' }}
      gap="1px"
      bg="border"
      borderWidth="1px"
      rounded="l3"
      overflow="hidden"
    >
      <Tile
        icon={CalendarDays}
        text={formatEventDay(event)}
        note={eventDate && `à ${formatTime(eventDate, timeZone)}${timeZoneNote(timeZone)}`}
      />
      <Tile
        icon={Hourglass}
        text={`${count(event.durationHours, 'heure')} de jeu`}
        note={describeEnd(event)}
      />
      <Tile icon={MapPin} text={describePlace(event)} />
      <Tile
        icon={Users}
        text={describeAttendance(event)}
        note={
          event.reservedSeats > 0 ? count(event.reservedSeats, 'place réservée', 'places réservées') : null
        }
      />
    </Grid>
  );
}

function Tile({
  icon: Icon,
  text,
  note,
}: {
  icon: LucideIcon;
  text: string;
  note?: string | null;
}): ReactNode {
  return (
    <Flex
      as="li"
      align="center"
      gap={{ base: '2', md: '3' }}
      p={{ base: '3', md: '4' }}
      bg="bg.panel"
      textStyle="sm"
    >
      <Box color="accent.fg">
        <Icon size={20} />
      </Box>
      <Box minW="0">
        <Text fontWeight="medium">{text}</Text>
        {note && <Text color="fg.muted">{note}</Text>}
      </Box>
    </Flex>
  );
}
