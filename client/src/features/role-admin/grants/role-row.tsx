import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';

/** Its actions go beside the text, or under it when they lack the room. */
export function RoleRow({ actions, children }: { actions: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Panel flexDirection="row" flexWrap="wrap" alignItems="center" gap="0" py={{ base: '3', md: '3' }}>
      <Box flex="1 1 16rem" minW="0">
        {children}
      </Box>
      {actions && (
        <Flex ms="auto" me="-3" mb={{ base: '-2', md: '0' }}>
          {actions}
        </Flex>
      )}
    </Panel>
  );
}
