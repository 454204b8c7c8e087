import { chakra } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import { CheckBox } from '../../../shared/forms/check-box';

const Frame = chakra('div', {
  base: {
    textStyle: 'sm',
    '& label': { px: '0' },
    '& label input': {
      appearance: 'none',
      w: '10',
      p: '1',
      bg: 'border.emphasized',
      rounded: 'full',
      cursor: 'pointer',
      _before: {
        content: '""',
        display: 'block',
        boxSize: '4',
        bg: 'accent.contrast',
        rounded: 'full',
        transition: 'translate 0.15s',
      },
      _checked: { bg: 'accent.solid', _before: { translate: '100%' } },
      _highContrast: { appearance: 'auto' },
    },
  },
});

/** A box whose change takes effect at once. */
export function Switch(props: ComponentProps<typeof CheckBox>): ReactNode {
  return (
    <Frame>
      <CheckBox role="switch" {...props} />
    </Frame>
  );
}
