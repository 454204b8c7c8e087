import { useMemo } from 'react';
import { useDebounced } from '../../../shared/lists/use-debounced';

/** As `useDebounced`, for an object that each render makes anew. Also says whether it has caught up. */
export function useSettled<Value>(value: Value): [Value, boolean] {
  const text = JSON.stringify(value);
  const settled = useDebounced(text);
  return [useMemo(() => JSON.parse(settled) as Value, [settled]), settled === text];
}
