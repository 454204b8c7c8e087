import { Box, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Disclosure({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  return (
    <details>
      <chakra.summary
        py="3"
        textStyle="sm"
        fontWeight="semibold"
        color="accent.fg"
        cursor="pointer"
        rounded="l1"
        focusVisibleRing="outside"
      >
        {summary}
      </chakra.summary>
      <Box pt="1" pb="2">
        {children}
      </Box>
    </details>
  );
}
