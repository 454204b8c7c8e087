import { useMemo } from 'react';
import type { EventFilter } from '../../../shared/api/schema.generated';
import { useUrlParameters } from '../../../shared/url/use-url-state';
import { countFilters, NO_FILTER, readFilterValues, toEventFilter, type FilterValues } from './filter-values';

export interface EventFilters {
  values: FilterValues;
  /** Keeps its identity until the URL changes, so it can be debounced. */
  filter: EventFilter;
  activeCount: number;
  change: (changes: Partial<FilterValues>) => void;
  reset: () => void;
}

export function useEventFilters(): EventFilters {
  const [params, update] = useUrlParameters();
  const values = useMemo(() => readFilterValues(params), [params]);
  const filter = useMemo(() => toEventFilter(values), [values]);
  return {
    values,
    filter,
    activeCount: countFilters(filter),
    change: (changes) => update(changes, { replace: true }),
    reset: () => update({ ...NO_FILTER, tag: [] }),
  };
}
