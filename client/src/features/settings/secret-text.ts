import { chakra } from '@chakra-ui/react';

/** A secret to read or copy. One touch selects all of it. */
export const SecretText = chakra('code', {
  base: {
    display: 'block',
    p: '3',
    bg: 'bg.muted',
    rounded: 'l2',
    fontFamily: 'mono',
    lineHeight: 'tall',
    textAlign: 'center',
    whiteSpace: 'pre-line',
    overflowWrap: 'anywhere',
    userSelect: 'all',
  },
});
