import { HStack, Icon } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** A short line of a card, after its icon. */
export function Fact({ icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <HStack align="start">
      <Icon as={icon} boxSize="4" mt="0.5" flexShrink="0" color="fg.muted" />
      <span>{children}</span>
    </HStack>
  );
}
