import { Box, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../layout/panel';

export interface Figure {
  label: string;
  value: string;
  /** What the value counts, or why there is none. */
  note: string;
}

export function FigureCards({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <SimpleGrid as="dl" columns={{ base: 2, lg: 4 }} gap="3">
      {figures.map(({ label, value, note }) => (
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
