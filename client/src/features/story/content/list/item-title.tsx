import { Flex, Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function ItemTitle({ badge, children }: { badge?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Flex columnGap="3" rowGap="1" justify="space-between" align="center" wrap="wrap">
      <Heading as="h3" size="md" minW="0">
        {children}
      </Heading>
      {badge}
    </Flex>
  );
}
