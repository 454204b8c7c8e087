import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** A prompt or a reply, exactly as it travelled: nothing in it is interpreted. */
export function PlainText({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <Box
      role="group"
      aria-label={label}
      // It scrolls, so the keyboard must reach it.
      tabIndex={0}
      maxH="80"
      overflowY="auto"
      p="3"
      bg="bg.subtle"
      borderWidth="1px"
      rounded="l2"
      fontFamily="mono"
      textStyle="xs"
      whiteSpace="pre-wrap"
      overflowWrap="anywhere"
      focusVisibleRing="outside"
    >
      {text}
    </Box>
  );
}
