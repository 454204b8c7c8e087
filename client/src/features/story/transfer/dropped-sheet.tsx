import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../../shared/layout/status-badge';
import type { Outcome } from './send-sheet';

const BADGES = {
  created: { label: 'Créé', color: 'green' },
  attached: { label: 'Joint', color: 'blue' },
  refused: { label: 'Refusé', color: 'red' },
} as const;

export function DroppedSheet({ name, result, detail }: Outcome & { name: string }): ReactNode {
  return (
    <Flex as="li" columnGap="3" py="2" align="center" wrap="wrap">
      <Text flex="1" minW="0">
        {name}
      </Text>
      <StatusBadge {...BADGES[result]} />
      <Text w="full" textStyle="sm" color={result === 'refused' ? 'fg.error' : 'fg.muted'}>
        {detail}
      </Text>
    </Flex>
  );
}
