import { chakra } from '@chakra-ui/react';

/** `--magnify` keeps dots and names legible as the view draws back. */
export const GraphFrame = chakra('div', {
  base: {
    // Short of the screen's height, so that a finger can still scroll the page.
    h: { base: 'min(28rem, 60svh)', md: 'min(38rem, 75svh)' },
    bg: 'bg.panel',
    borderWidth: '1px',
    rounded: 'l3',
    overflow: 'hidden',
    isolation: 'isolate',
    '--xy-background-color': 'transparent',
    '& .react-flow__viewport-portal': { zIndex: -1 },
    '& .react-flow__attribution': { bg: 'bg.panel!', '& a': { color: 'fg.muted!' } },
    '& .person': {
      display: 'grid',
      placeItems: 'center',
      h: 'full',
      cursor: 'pointer',
      scale: 'var(--magnify)',
      '& i': { boxSize: '7', bg: 'bg.muted', border: '2px solid', borderColor: 'fg.muted', rounded: 'full' },
      '& span': {
        pos: 'absolute',
        top: '9',
        w: 'max-content',
        maxW: '5.5rem',
        px: '1',
        // A halo: a box would hide the lines that pass behind.
        WebkitTextStroke: '4px var(--chakra-colors-bg-panel)',
        paintOrder: 'stroke',
        rounded: 'sm',
        fontSize: 'xs',
        lineHeight: '1.2',
        fontWeight: 'medium',
        textAlign: 'center',
        lineClamp: 3,
      },
    },
    '& .chosen i': { outline: '3px solid', outlineColor: 'accent.fg', outlineOffset: '2px' },
    '& .person.chosen span': {
      top: '10',
      bg: 'accent.solid',
      color: 'accent.contrast',
      WebkitTextStroke: '0',
    },
    '& .aside': { '& i': { opacity: 0.3 }, '& span': { color: 'fg.muted' } },
    '&[data-crowded] .aside span': { display: 'none' },
    '&[data-far] :is(.plain, .aside)': { scale: '2', '& span': { display: 'none' } },
  },
});
