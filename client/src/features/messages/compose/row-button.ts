/** The look of a button that is one line of a list to choose from. */
export const ROW_BUTTON = {
  variant: 'outline',
  colorPalette: 'gray',
  w: 'full',
  h: 'auto',
  minH: '11',
  py: '2',
  justifyContent: 'start',
  textAlign: 'start',
  whiteSpace: 'normal',
  fontWeight: 'normal',
} as const;
