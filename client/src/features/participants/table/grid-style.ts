import { chakra } from '@chakra-ui/react';

export const ROW_HEIGHT_REM = 3;

/** Around `RowName`. */
export const NAME_STYLE = {
  '& .name': {
    display: 'flex',
    flexDirection: 'column',
    justifyContent: 'center',
    flex: '1',
    minW: '0',
    minH: '11',
    rounded: 'l1',
    focusVisibleRing: 'inside',
  },
  '& .name strong': { fontWeight: 'semibold', color: 'accent.fg' },
  '& .name:hover strong': { textDecoration: 'underline' },
  '& .name small': { textStyle: 'xs', fontWeight: 'normal', color: 'fg.muted' },
};

/** Styles its cells from above: a styled component for each would slow the scrolling. */
export const Grid = chakra('table', {
  base: {
    minW: 'full',
    tableLayout: 'fixed',
    borderCollapse: 'separate',
    borderSpacing: '0',
    textStyle: 'sm',
    fontVariantNumeric: 'tabular-nums',
    '& :is(th, td)': {
      h: `${ROW_HEIGHT_REM}rem`,
      px: '2.5',
      py: '0',
      bg: 'bg.panel',
      borderBottomWidth: '1px',
      textAlign: 'start',
    },
    '& td:has(label)': { ps: '0' },
    '& tbody tr:hover > *': { bg: 'bg.subtle' },
    '& tbody tr[data-selected] > *': { bg: 'accent.subtle' },
    '& .text': { lineClamp: 2, overflowWrap: 'anywhere' },
    '& .lead': { display: 'flex', alignItems: 'center' },
    '& .lead > label': { ms: '-2.5' },
    '& thead th': { pos: 'sticky', top: '0', zIndex: 2, bg: 'bg.muted' },
    '& thead button': {
      display: 'flex',
      alignItems: 'center',
      gap: '1',
      w: 'full',
      minH: '11',
      fontWeight: 'semibold',
      textAlign: 'start',
      cursor: 'pointer',
      focusVisibleRing: 'inside',
    },
    '& thead svg': { flexShrink: '0' },
    '& tr > th:first-of-type': { pos: 'sticky', left: '0', zIndex: 1, borderEndWidth: '1px' },
    '& thead tr > th:first-of-type': { zIndex: 3 },
    ...NAME_STYLE,
    '& .name > *': { truncate: true },
  },
});
