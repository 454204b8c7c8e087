import { Box, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../shared/layout/panel';
import { describeStats } from './describe-stats';
import type { StatCardsFragment } from './event-stats.generated';

export function StatCards({ event }: { event: StatCardsFragment }): ReactNode {
  return (
    <SimpleGrid as="dl" columns={{ base: 2, lg: 4 }} gap="3">
      {describeStats(event).map(({ label, value, note }) => (
        <Panel key={label} gap="1" p={{ base: '3', md: '3' }}>
          <Box as="dt" textStyle="xs" fontWeight="semibold" color="fg.muted">
            {label}
          </Box>
          <dd>
            <Text textStyle="xl" fontWeight="semibold" color="accent.fg">
              {value}
            </Text>
            <Text textStyle="xs" color="fg.muted">
              {note}
            </Text>
          </dd>
        </Panel>
      ))}
    </SimpleGrid>
  );
}
