import { QUIET } from '../../shared/layout/quiet-button';

export const ICON_ONLY = { ...QUIET, px: '0' } as const;

/** One of a row of buttons, which fill each line on a phone. */
export const TOOL = {
  variant: 'outline',
  colorPalette: 'gray',
  px: '3',
  flexGrow: { base: 1, md: 0 },
} as const;
