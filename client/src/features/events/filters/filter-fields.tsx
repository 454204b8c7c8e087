import { GridItem, SimpleGrid } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import { LEVEL_OPTIONS } from '../../../shared/people/levels';
import { EVENT_STATUSES } from '../../../shared/event-status';
import { usePeriod } from '../list/period-filter';
import { FilterInput, FilterSelect } from './filter-controls';
import { findFilterErrors, UPCOMING_STATUSES, type NO_FILTER } from './filter-values';
import type { EventFilters } from './use-event-filters';

const STATUS_OPTIONS = UPCOMING_STATUSES.map((value) => ({ value, label: EVENT_STATUSES[value].label }));

export function FilterFields({ values, change }: EventFilters): ReactNode {
  const hasStatuses = usePeriod() === 'UPCOMING';
  const errors = findFilterErrors(values);

  function bind(name: keyof typeof NO_FILTER): Omit<ComponentProps<typeof FilterInput>, 'label'> {
    return { value: values[name], error: errors[name], onChange: (value) => change({ [name]: value }) };
  }

  return (
    <SimpleGrid columns={{ base: 2, lg: 4 }} gap="3">
      <GridItem colSpan={2}>
        <FilterInput label="Lieu" placeholder="Ville, château, forêt…" {...bind('location')} />
      </GridItem>
      {hasStatuses && (
        <FilterSelect label="Statut" anyLabel="Tous" options={STATUS_OPTIONS} {...bind('status')} />
      )}
      <GridItem colSpan={hasStatuses ? 1 : 2}>
        <FilterSelect label="Difficulté" anyLabel="Toutes" options={LEVEL_OPTIONS} {...bind('difficulty')} />
      </GridItem>
      <FilterInput label="Prix minimum" placeholder="€" inputMode="decimal" {...bind('min')} />
      <FilterInput label="Prix maximum" placeholder="€" inputMode="decimal" {...bind('max')} />
      <FilterInput label="À partir du" type="date" {...bind('from')} />
      <FilterInput label="Jusqu’au" type="date" {...bind('to')} />
    </SimpleGrid>
  );
}
