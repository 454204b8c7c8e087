import { Box, Flex, Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { EVENT_STATUSES } from '../../shared/event-status';
import { formatEventDay } from '../../shared/format/dates';
import { count } from '../../shared/format/text';
import { Detail } from '../../shared/layout/details';
import { Panel } from '../../shared/layout/panel';
import { StatusBadge } from '../../shared/layout/status-badge';
import type { StatsOverviewFragment } from './event-stats.generated';

export function StatsOverview({ event }: { event: StatsOverviewFragment }): ReactNode {
  const { currentParticipants, maxParticipants, participationRate } = event;
  return (
    <Panel>
      <Flex gap="3" justify="space-between" align="center">
        <Heading as="h3" size="md">
          Vue d’ensemble
        </Heading>
        <StatusBadge {...EVENT_STATUSES[event.displayStatus]} />
      </Flex>
      <Flex as="dl" columnGap="10" rowGap="4" wrap="wrap" textStyle="sm">
        <Detail label="Date">{formatEventDay(event)}</Detail>
        <Detail label="Lieu">{event.location ?? 'Lieu non spécifié'}</Detail>
        <Detail label="Durée">{count(event.durationHours, 'heure')}</Detail>
      </Flex>
      {participationRate !== null && (
        <div>
          <Flex justify="space-between" mb="1.5" textStyle="sm">
            <span>Inscriptions</span>
            <span>
              {currentParticipants}&nbsp;/&nbsp;{maxParticipants}
            </span>
          </Flex>
          <Box
            role="progressbar"
            aria-label="Inscriptions"
            aria-valuenow={participationRate}
            h="2.5"
            bg="bg.muted"
            rounded="full"
            overflow="hidden"
          >
            <Box h="full" bg="accent.fg" style={{ width: `${participationRate}%` }} />
          </Box>
        </div>
      )}
    </Panel>
  );
}
