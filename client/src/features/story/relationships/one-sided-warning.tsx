import { Box, Flex } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { isOneSidedByMistake, type Sides } from './sides';

/** Not an alert: a list may hold twenty of them. */
export function OneSidedWarning({ relationship }: { relationship: Sides }): ReactNode {
  if (!isOneSidedByMistake(relationship)) return null;
  return (
    <Flex gap="2" px="3" py="2" textStyle="sm" bg="orange.subtle" color="orange.fg" rounded="l2">
      <Box pt="0.5">
        <TriangleAlert size={16} />
      </Box>
      Un seul des deux personnages connaît cette relation, alors qu’elle n’est pas marquée comme secrète.
    </Flex>
  );
}
