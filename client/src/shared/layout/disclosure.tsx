import { Box, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  summary: string;
  startsOpen?: boolean;
  onToggle?: () => void;
  children: ReactNode;
}

export function Disclosure({ summary, startsOpen, onToggle, children }: Props): ReactNode {
  return (
    <details open={startsOpen} onToggle={onToggle}>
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
