import { Button, Flex, SimpleGrid, Stack } from '@chakra-ui/react';
import { RotateCcw, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Choice } from '../../../shared/forms/choice';
import { Panel } from '../../../shared/layout/panel';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { SearchBox } from '../../../shared/lists/search-box';
import { useUrlParameters, useUrlSearch } from '../../../shared/url/use-url-state';
import { NAME, type Column } from './column';
import { chosenFilters, FILTERS } from './filters';
import { writeSort } from './sort';
import type { View } from './use-view';

const CLEARED = Object.fromEntries(
  ['tier', 'sort', ...FILTERS.map(({ name }) => name)].map((name) => [name, '']),
);

export function FilterBar({ view, columns }: { view: View; columns: Column[] }): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const [params, update] = useUrlParameters();
  const [isOpen, setIsOpen] = useState(false);
  const activeCount = chosenFilters(params).length + Number(view.tier.value !== 'all');
  const sorts = [NAME, ...columns].flatMap(({ key, label }) => [
    { value: key, label },
    { value: `-${key}`, label: `${label} (décroissant)` },
  ]);

  return (
    <Stack role="search" gap="3">
      <Flex gap="2">
        <SearchBox label="Rechercher" value={search} onChange={setSearch} />
        <Button
          aria-expanded={isOpen}
          variant="outline"
          colorPalette={activeCount > 0 ? 'accent' : 'gray'}
          px="3"
          onClick={() => setIsOpen(!isOpen)}
        >
          <SlidersHorizontal />
          Filtres{activeCount > 0 && ` (${activeCount})`}
        </Button>
      </Flex>
      {isOpen && (
        <Panel>
          <SimpleGrid columns={{ base: 2, lg: 3 }} gap="3" alignItems="end">
            {view.tier.options.length > 1 && <Choice label="Tarif" {...view.tier} />}
            {FILTERS.map(({ name, label, choices }) => (
              <Choice
                key={name}
                label={label}
                options={[{ value: '', label: 'Peu importe' }, ...choices]}
                value={params.get(name) ?? ''}
                onChange={(value) => update({ [name]: value })}
              />
            ))}
            <Choice
              label="Trier par"
              options={[{ value: '', label: 'Ordre d’inscription' }, ...sorts]}
              value={writeSort(view.sort)}
              onChange={(sort) => update({ sort })}
            />
            <Button variant="ghost" onClick={() => update(CLEARED)}>
              <RotateCcw />
              Réinitialiser
            </Button>
          </SimpleGrid>
        </Panel>
      )}
      <FilterButtons label="Statut" {...view.status} />
    </Stack>
  );
}
