import type { ReactNode } from 'react';
import type { EventPeriod } from '../../../shared/api/schema.generated';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { useUrlChoice } from '../../../shared/url/use-url-state';

const PERIODS = ['upcoming', 'past'] as const;

/** The period that `PeriodFilter` put in the URL. */
export function usePeriod(): EventPeriod {
  const [period] = useUrlChoice('period', PERIODS);
  return period === 'past' ? 'PAST' : 'UPCOMING';
}

export function PeriodFilter(): ReactNode {
  const [period, setPeriod] = useUrlChoice('period', PERIODS);
  return (
    <FilterButtons
      label="Période"
      options={[
        { value: 'upcoming', label: 'À venir' },
        { value: 'past', label: 'Passés' },
      ]}
      value={period}
      onChange={setPeriod}
    />
  );
}
