import { Box, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** A list of labelled values, each a `Detail`. */
export function Details({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack as="dl" gap="4" maxW="full" _empty={{ display: 'none' }}>
      {children}
    </Stack>
  );
}

export function Detail({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Box minW="0">
      <Box
        as="dt"
        mb="0.5"
        textStyle="xs"
        fontWeight="semibold"
        letterSpacing="wider"
        textTransform="uppercase"
        color="fg.muted"
      >
        {label}
      </Box>
      <dd>{children}</dd>
    </Box>
  );
}
