import { chakra } from '@chakra-ui/react';

/** Fields that stay easy to read once `disabled`. */
export const Lockable = chakra('fieldset', {
  base: {
    display: 'grid',
    gap: '4',
    minW: '0',
    '& :is(input, select):disabled': { opacity: 1, bg: 'bg.muted', borderColor: 'border' },
  },
});
