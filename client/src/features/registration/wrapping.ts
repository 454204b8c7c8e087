/** For a button whose label holds a name, which can take it to a second line. */
export const WRAPPING = {
  h: 'auto',
  minH: '11',
  py: '2',
  whiteSpace: 'normal',
  textAlign: 'center',
  overflowWrap: 'anywhere',
} as const;
