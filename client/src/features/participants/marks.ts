/** What sets a person apart, whatever their status. */
export function marksOf({ isMinor, isUnclaimed }: { isMinor: boolean; isUnclaimed: boolean }): string[] {
  return [isMinor && 'Moins de 18\u00a0ans', isUnclaimed && 'Sans compte lié'].filter(
    (mark) => mark !== false,
  );
}
