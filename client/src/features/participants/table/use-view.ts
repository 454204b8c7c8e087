import { useMemo } from 'react';
import { useUrlParameters } from '../../../shared/url/use-url-state';
import type { ParticipantsEventFragment } from '../participants.generated';
import { useStatusFilter } from '../use-status-filter';
import { useTierFilter } from '../use-tier-filter';
import { NAME, type Column } from './column';
import { chosenFilters, filterRows } from './filters';
import { readSort, sortRows, writeSort, type Sort } from './sort';
import type { RowFragment } from './table.generated';

export interface View {
  /** Filtered, then sorted. */
  rows: RowFragment[];
  isFiltered: boolean;
  status: Omit<ReturnType<typeof useStatusFilter>, 'kept'>;
  tier: Omit<ReturnType<typeof useTierFilter>, 'kept'>;
  sort: Sort | undefined;
  setSort: (sort: Sort | undefined) => void;
}

/** The rows that the address asks for. */
export function useView(event: ParticipantsEventFragment, all: RowFragment[], columns: Column[]): View {
  const [params, update] = useUrlParameters();
  const sort = useMemo(() => readSort(params.get('sort'), [NAME, ...columns]), [params, columns]);
  const found = useMemo(() => new Set(filterRows(all, params, columns)), [all, params, columns]);
  const { kept: ofTier, ...tier } = useTierFilter(event, all);
  const { kept, ...status } = useStatusFilter(ofTier.filter((row) => found.has(row)));
  const isNarrowed = Boolean(params.get('q')) || chosenFilters(params).length > 0;
  return {
    rows: sortRows(kept, sort),
    isFiltered: isNarrowed || tier.value !== 'all' || status.value !== 'all',
    status,
    tier,
    sort,
    setSort: (next) => update({ sort: writeSort(next) }, { replace: true }),
  };
}
