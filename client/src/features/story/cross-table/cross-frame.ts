import { chakra } from '@chakra-ui/react';

/** Styles its cells from above: a styled component for each would slow the scrolling. */
export const CrossFrame = chakra('div', {
  base: {
    maxH: 'calc(100dvh - 10rem)',
    overflow: 'auto',
    isolation: 'isolate',
    bg: 'bg.panel',
    borderWidth: '1px',
    rounded: 'l3',
    textStyle: 'sm',
    focusVisibleRing: 'outside',
    '& [role=row]': { display: 'flex' },
    '& [role=row] > *': {
      display: 'flex',
      flex: 'none',
      alignItems: 'center',
      borderEndWidth: '1px',
      borderBottomWidth: '1px',
      overflow: 'hidden',
    },
    '& .head': { pos: 'sticky', top: '0', zIndex: 2 },
    '& [role=columnheader]': {
      justifyContent: 'center',
      px: '1',
      py: '2',
      bg: 'bg.muted',
      borderColor: 'gray.border',
      textStyle: 'xs',
      fontWeight: 'semibold',
      textAlign: 'center',
      '& span': { lineClamp: 3 },
    },
    '& .upright': {
      alignItems: 'end',
      '& span': { h: 'full', writingMode: 'vertical-rl', rotate: '180deg', textAlign: 'start', lineClamp: 2 },
    },
    '& [role=row] > :first-of-type': { pos: 'sticky', left: '0', zIndex: 1, px: '2.5' },
    '& [role=rowheader]': {
      flexDirection: 'column',
      alignItems: 'stretch!',
      justifyContent: 'center',
      bg: 'bg.subtle',
      '& > *': { truncate: true },
      '& strong': { fontWeight: 'semibold' },
      '& svg': { display: 'inline', me: '1', mt: '-0.5', color: 'orange.fg' },
      '& small': { textStyle: 'xs', color: 'fg.muted' },
      '&[data-flagged]': { bg: 'orange.subtle', '& small': { color: 'orange.fg' } },
    },
    '& [role=gridcell]': { justifyContent: 'center', gap: '0.5' },
    '& [data-opens]': { cursor: 'pointer', _hover: { bg: 'accent.subtle' } },
    '&:focus-visible [data-active]': {
      outline: '2px solid',
      outlineColor: 'accent.focusRing',
      outlineOffset: '-3px',
    },
  },
});
