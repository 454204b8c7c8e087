import { useCallback, useState } from 'react';

export type Select = (ids: string[], isSelected: boolean) => void;

/** It outlives a change of filter, so that people can be picked one search at a time. */
export function useSelection(): [ReadonlySet<string>, Select] {
  const [selection, setSelection] = useState<ReadonlySet<string>>(new Set());
  const select = useCallback<Select>((ids, isSelected) => {
    setSelection((current) => {
      const next = new Set(current);
      for (const id of ids) next[isSelected ? 'add' : 'delete'](id);
      return next;
    });
  }, []);
  return [selection, select];
}
