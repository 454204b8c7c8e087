import { chakra } from '@chakra-ui/react';

/** A sheet of paper laid on the page. */
export const Panel = chakra('div', {
  base: {
    display: 'flex',
    flexDirection: 'column',
    gap: '4',
    minW: '0',
    p: { base: '4', md: '5' },
    bg: 'bg.panel',
    borderWidth: '1px',
    rounded: 'l3',
  },
});
