import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  name: string;
  badge: ReactNode;
  facts: string[];
  action: ReactNode;
}

/** A list item for something that can act on the account: a device or a token. */
export function AccessRow({ name, badge, facts, action }: Props): ReactNode {
  return (
    <Flex as="li" gap="2" py="3" align="center" borderTopWidth="1px" textStyle="sm">
      <Box flex="1" minW="0">
        <Flex columnGap="2" align="center" wrap="wrap">
          <Text fontWeight="semibold" minW="0">
            {name}
          </Text>
          {badge}
        </Flex>
        {facts.map((fact) => (
          <Text key={fact} color="fg.muted">
            {fact}
          </Text>
        ))}
      </Box>
      {action}
    </Flex>
  );
}
