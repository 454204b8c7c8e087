import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  isProposed?: boolean;
  children: ReactNode;
}

/** One of two texts that are compared. */
export function Side({ label, isProposed, children }: Props): ReactNode {
  return (
    <Stack
      gap="1"
      minW="0"
      p="3"
      rounded="l2"
      borderWidth="1px"
      {...(isProposed ? { borderColor: 'accent.border' } : { bg: 'bg.subtle' })}
    >
      <Text textStyle="xs" fontWeight="semibold" color={isProposed ? 'accent.fg' : 'fg.muted'}>
        {label}
      </Text>
      {children}
    </Stack>
  );
}
