import { Flex, Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Hint } from './hint';

interface Props {
  name: string;
  tierName: string | null;
  action: ReactNode;
  /** Badges. */
  children: ReactNode;
}

export function PlayerHeading({ name, tierName, action, children }: Props): ReactNode {
  return (
    <Flex gap="2" align="center" justify="space-between">
      <Flex columnGap="2" rowGap="1" align="center" wrap="wrap" minW="0">
        <Heading as="h3" size="md" minW="0">
          {name}
        </Heading>
        {tierName && <Hint>{tierName}</Hint>}
        {children}
      </Flex>
      {action}
    </Flex>
  );
}
