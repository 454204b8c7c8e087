import { useState } from 'react';

/** A row that outlives its deletion by someone else, so that the form editing it keeps its text. */
export function useLastKnown<Row>(row: Row | undefined): Row | undefined {
  const [lastKnown, setLastKnown] = useState(row);
  if (row !== undefined && row !== lastKnown) setLastKnown(row);
  return row ?? lastKnown;
}
