import { Circle } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Always sits beside the person's name, so screen readers skip it. */
export function Initials({ children }: { children: string }): ReactNode {
  return (
    <Circle aria-hidden size="9" bg="accent.subtle" color="accent.fg" textStyle="xs" fontWeight="bold">
      {children}
    </Circle>
  );
}
