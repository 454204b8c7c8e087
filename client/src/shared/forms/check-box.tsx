import { chakra } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';

const Label = chakra('label', {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '2.5',
    minW: '11',
    minH: '11',
    px: '2.5',
    cursor: 'pointer',
    '& input': { boxSize: '6', flexShrink: '0', accentColor: 'accent.solid', focusVisibleRing: 'outside' },
  },
});

/** A box outside any form, with a full-size target. */
export function CheckBox({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <Label>
      <input type="checkbox" {...input} />
      {children}
    </Label>
  );
}
