import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../../shared/layout/status-badge';

export interface Outcome {
  name: string;
  refusal?: string;
}

export function DroppedSheet({ name, refusal }: Outcome): ReactNode {
  return (
    <Flex as="li" columnGap="3" py="2" align="center" wrap="wrap">
      <Text flex="1" minW="0">
        {name}
      </Text>
      {refusal ? <StatusBadge label="Refusé" color="red" /> : <StatusBadge label="Créé" color="green" />}
      {refusal && (
        <Text w="full" textStyle="sm" color="fg.error">
          {refusal}
        </Text>
      )}
    </Flex>
  );
}
