import { chakra } from '@chakra-ui/react';

/** Sets the elements that Markdown makes. */
export const Typeset = chakra('div', {
  base: {
    minW: '0',
    lineHeight: '1.65',
    '& :is(p, ul, ol, blockquote, pre, hr):not(:first-child)': { mt: '0.75em' },
    '& :is(h3, h4)': { fontWeight: 'semibold' },
    '& :is(h3, h4):not(:first-child)': { mt: '1.25em' },
    '& h3': { fontFamily: 'heading', textStyle: 'lg' },
    '& ul': { listStyle: 'disc', ps: '6' },
    '& ol': { listStyle: 'decimal', ps: '6' },
    '& li::marker': { color: 'accent.fg' },
    '& em': { fontStyle: 'italic' },
    '& a': { color: 'accent.fg', textDecoration: 'underline', focusVisibleRing: 'outside' },
    '& blockquote': { ps: '4', borderStartWidth: '3px', borderColor: 'accent.border', color: 'fg.muted' },
    '& pre': { whiteSpace: 'pre-wrap' },
  },
});
