import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatPrice } from '../format/money';
import { Panel } from './panel';

interface Props {
  item: { name: string; description: string | null; priceCents: number };
  actions: ReactNode;
  children: ReactNode;
}

/** Something on sale, as the team sees it in a list. */
export function PriceCard({ item: { name, description, priceCents }, actions, children }: Props): ReactNode {
  return (
    <Panel as="li" gap="2" pb={{ base: '2', md: '2' }} overflowWrap="anywhere">
      <Flex gap="3" justify="space-between" align="baseline">
        <Heading as="h3" size="lg">
          {name}
        </Heading>
        <Text flexShrink="0" fontWeight="semibold" textStyle="lg" color="accent.fg">
          {formatPrice(priceCents)}
        </Text>
      </Flex>
      <Stack flex="1" gap="1.5" textStyle="sm">
        {description && (
          <Text color="fg.muted" whiteSpace="pre-line">
            {description}
          </Text>
        )}
        {children}
      </Stack>
      {actions}
    </Panel>
  );
}
