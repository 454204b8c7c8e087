import { chakra } from '@chakra-ui/react';

/** Keeps a thread's header and composer still while its messages scroll. On a phone it fills the space between the bars. */
export const ThreadFrame = chakra('div', {
  base: {
    display: 'flex',
    flexDirection: 'column',
    bg: 'bg',
    overflowY: 'auto',
    mdDown: { pos: 'fixed', insetX: '0', top: '{sizes.topBar}', bottom: '{sizes.bottomBar}' },
    md: {
      h: 'calc(100dvh - 10rem)',
      minH: 'xs',
      maxW: '3xl',
      mx: 'auto',
      mb: '-24',
      borderWidth: '1px',
      rounded: 'l3',
    },
  },
});
