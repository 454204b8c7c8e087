import { chakra } from '@chakra-ui/react';

/** Buttons side by side, or stacked on a phone. */
export const ActionsRow = chakra('div', {
  base: {
    display: 'flex',
    gap: '2',
    flexWrap: 'wrap',
    mdDown: { flexDirection: 'column' },
    _empty: { display: 'none' },
  },
});
