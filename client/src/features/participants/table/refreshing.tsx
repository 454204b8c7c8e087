import { HStack, Spinner } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Thousands of rows take a moment to come back after a change. */
export function Refreshing(): ReactNode {
  return (
    <HStack
      aria-busy
      alignSelf="center"
      px="3"
      py="1"
      bg="bg.muted"
      rounded="full"
      shadow="sm"
      textStyle="sm"
    >
      <Spinner size="xs" />
      Actualisation…
    </HStack>
  );
}
