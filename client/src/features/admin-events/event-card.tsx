import { Flex, Heading, Text } from '@chakra-ui/react';
import { CalendarDays, Crown, MapPin, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextLink } from '../../shared/admin/text-link';
import { EVENT_STATUSES } from '../../shared/event-status';
import { formatEventDay } from '../../shared/format/dates';
import { formatDeviceDay } from '../../shared/format/device-day';
import { count } from '../../shared/format/text';
import { Fact } from '../../shared/layout/fact';
import { Panel } from '../../shared/layout/panel';
import { StatusBadge } from '../../shared/layout/status-badge';
import { useMay } from '../../shared/session/use-viewer';
import { VISIBILITIES } from '../../shared/visibilities';
import { EventActions } from './event-actions';
import type { ModeratedEventCardFragment } from './moderation.generated';

export function EventCard({ event }: { event: ModeratedEventCardFragment }): ReactNode {
  const { owner, hiddenReason, restorableUntil, maxParticipants } = event;
  const may = useMay();
  return (
    <Panel gap="3" pb="1" md={{ pb: '2' }} overflowWrap="anywhere">
      <Flex columnGap="4" rowGap="2" justify="space-between" align="center" wrap="wrap">
        <Heading size="lg">
          {restorableUntil ? event.title : <TextLink to={`/events/${event.id}`}>{event.title}</TextLink>}
        </Heading>
        <Flex gap="1" wrap="wrap">
          <StatusBadge {...EVENT_STATUSES[event.displayStatus]} />
          {hiddenReason === null ? (
            <StatusBadge label={VISIBILITIES[event.visibility].label} color="gray" />
          ) : (
            <StatusBadge label="Masqué" color="red" />
          )}
          {restorableUntil && <StatusBadge label="Supprimé" color="red" />}
        </Flex>
      </Flex>
      <Flex columnGap="6" rowGap="1.5" direction={{ base: 'column', md: 'row' }} wrap="wrap" textStyle="sm">
        <Fact icon={CalendarDays}>{formatEventDay(event)}</Fact>
        {event.location && <Fact icon={MapPin}>{event.location}</Fact>}
        <Fact icon={Users}>
          {count(event.currentParticipants, 'inscrit')}
          {maxParticipants > 0 && ` sur ${maxParticipants}`}
        </Fact>
        <Fact icon={Crown}>
          Propriétaire&nbsp;:{' '}
          {may('users.read') ? (
            <TextLink to={`/admin/users/${owner.id}`}>{owner.displayName}</TextLink>
          ) : (
            owner.displayName
          )}
        </Fact>
      </Flex>
      {hiddenReason !== null && (
        <Text textStyle="sm">
          <strong>Motif&nbsp;:</strong> {hiddenReason}
        </Text>
      )}
      {restorableUntil && (
        <Text textStyle="sm" color="fg.muted">
          Restauration possible jusqu’au {formatDeviceDay(restorableUntil)}.
        </Text>
      )}
      <EventActions event={event} />
    </Panel>
  );
}
