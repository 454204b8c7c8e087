import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { CalendarDays, Hourglass, MapPin, Printer, RadioTower, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { describeAttendance, describePlace } from '../../features/events/event-facts';
import { SpoilerGate } from '../../features/story/spoiler-gate';
import { MasterTimeline } from '../../features/story/timeline/master-timeline';
import { count, capitalize } from '../../shared/format/text';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import { BackLink } from '../../shared/layout/back-link';
import { ButtonLink } from '../../shared/layout/button-link';
import { Fact } from '../../shared/layout/fact';
import { PageTitle } from '../../shared/layout/page-title';
import type { TimelineScreenFragment } from './timeline-page.generated';

// Black ink whatever the colour mode, and plain blocks, which break between pages as they are told.
const ON_PAPER = {
  '&, & *': { color: 'black !important' },
  '&, & section': { display: 'block' },
  '& section': { mt: '4' },
};

export function TimelineScreen({ event }: { event: TimelineScreenFragment }): ReactNode {
  const { id, title, eventDate, timeZone } = event;

  useLiveEvent(id, event.revision);
  return (
    <Stack gap="6" maxW="4xl" mx="auto" _print={ON_PAPER}>
      <PageTitle>{`Timeline MJ · ${title}`}</PageTitle>
      <Stack gap="1">
        <Flex justify="space-between" me="-2" mt="-2" _print={{ display: 'none' }}>
          <BackLink to={`/events/${id}`}>Retour à l’événement</BackLink>
          <Button variant="ghost" px="2" onClick={() => print()}>
            <Printer />
            Imprimer
          </Button>
        </Flex>
        <Flex gap="3" justify="space-between" align="center">
          <Heading as="h1" size={{ base: '2xl', md: '4xl' }}>
            Timeline MJ
          </Heading>
          <ButtonLink to={`/events/${id}/run`} variant="subtle" _print={{ display: 'none' }}>
            <RadioTower />
            Régie
          </ButtonLink>
        </Flex>
        <Text color="fg.muted">{title}</Text>
        <Flex columnGap="5" rowGap="1" mt="2" wrap="wrap" textStyle="sm">
          <Fact icon={CalendarDays}>
            {eventDate ? capitalize(formatZonedMoment(eventDate, timeZone)) : 'Date à définir'}
          </Fact>
          <Fact icon={Hourglass}>{count(event.durationHours, 'heure')} de jeu</Fact>
          <Fact icon={Users}>{describeAttendance(event)}</Fact>
          <Fact icon={MapPin}>{describePlace(event)}</Fact>
        </Flex>
      </Stack>
      <SpoilerGate event={event}>
        <MasterTimeline eventId={id} />
      </SpoilerGate>
    </Stack>
  );
}
