import { Flex, Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AiBadge } from '../ai-badge';

interface Props {
  badge?: ReactNode;
  isGenerated: boolean | null;
  children: ReactNode;
}

export function ItemTitle({ badge, isGenerated, children }: Props): ReactNode {
  return (
    <Flex columnGap="3" rowGap="1" justify="space-between" align="center" wrap="wrap">
      <Heading as="h3" size="md" minW="0">
        {children}
      </Heading>
      <Flex gap="1.5" _empty={{ display: 'none' }}>
        {badge}
        {isGenerated && <AiBadge />}
      </Flex>
    </Flex>
  );
}
