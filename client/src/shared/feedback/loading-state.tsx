import { Spinner, Text, VStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function LoadingState({ label = 'Chargement…' }: { label?: string }): ReactNode {
  return (
    <VStack role="status" aria-busy py="20" gap="4">
      <Spinner size="lg" color="accent.fg" />
      <Text color="fg.muted">{label}</Text>
    </VStack>
  );
}
