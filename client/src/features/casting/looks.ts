import { QUIET } from '../../shared/layout/quiet-button';

/** For an `ActionButton`, which is quiet unless told otherwise. */
export const MAIN = {
  variant: 'solid',
  colorPalette: 'accent',
  px: '4',
  flexGrow: { base: 1, sm: 0 },
} as const;

export const SECONDARY = { ...MAIN, variant: 'outline' } as const;

/** Three fit side by side on a phone. */
export const ROW = { ...QUIET, px: '1.5', gap: '1' } as const;
