import { Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { EventStatusBadge } from '../../features/events/event-status-badge';
import { formatEventDay } from '../../shared/format/dates';
import { Curtain } from '../../shared/layout/curtain';
import { StatusBadge } from '../../shared/layout/status-badge';
import { VISIBILITIES } from '../../shared/visibilities';
import type { ManageHeaderFragment } from './manage-header.generated';

export function ManageHeader({ event }: { event: ManageHeaderFragment }): ReactNode {
  return (
    <Curtain gap="1.5" px="4" py={{ base: '4', md: '6' }} rounded="l3">
      <Text textStyle="xs" fontWeight="semibold" letterSpacing="wider" textTransform="uppercase">
        Gestion de l’événement
      </Text>
      <Heading as="h1" size={{ base: 'xl', md: '3xl' }}>
        {event.title}
      </Heading>
      <Flex columnGap="3" rowGap="1" align="center" justify="center" wrap="wrap" textStyle="sm">
        {formatEventDay(event)}
        <EventStatusBadge event={event} />
        {event.visibility !== 'PUBLIC' && (
          <StatusBadge label={VISIBILITIES[event.visibility].label} color="gray" />
        )}
      </Flex>
    </Curtain>
  );
}
