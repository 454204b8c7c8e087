/** The look of a button that is repeated on each row or card, and must not draw the eye. */
export const QUIET = { variant: 'ghost', colorPalette: 'gray', px: '3' } as const;
