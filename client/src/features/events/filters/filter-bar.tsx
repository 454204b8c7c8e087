import { Button, Flex, Stack } from '@chakra-ui/react';
import { RotateCcw, SlidersHorizontal } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';
import { SearchBox } from '../../../shared/lists/search-box';
import { useUrlSearch } from '../../../shared/url/use-url-state';
import { PeriodFilter } from '../list/period-filter';
import { FilterFields } from './filter-fields';
import { TagFilter } from './tag-filter';
import { useEventFilters } from './use-event-filters';

/** The search and the period, with the other filters folded away so that the events stay in sight. */
export function FilterBar(): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const filters = useEventFilters();
  const { activeCount } = filters;
  const [isOpen, setIsOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  function fold(): void {
    setIsOpen(false);
    toggle.current?.focus();
  }

  function reset(): void {
    filters.reset();
    // The pressed button is about to go.
    toggle.current?.focus();
  }

  return (
    <Stack role="search" gap="3">
      <Flex gap="3" direction={{ base: 'column', lg: 'row' }}>
        <SearchBox label="Rechercher un événement" value={search} onChange={setSearch} />
        <Flex gap="3" flexShrink="0" justify="space-between" wrap="wrap">
          <PeriodFilter />
          <Button
            ref={toggle}
            aria-expanded={isOpen}
            variant="outline"
            colorPalette={activeCount > 0 ? 'accent' : 'gray'}
            onClick={() => setIsOpen(!isOpen)}
          >
            <SlidersHorizontal />
            {activeCount > 0 ? `Filtres (${activeCount})` : 'Filtres'}
          </Button>
        </Flex>
      </Flex>
      {isOpen && (
        <Panel>
          <FilterFields {...filters} />
          <TagFilter chosen={filters.values.tag} onChange={(tag) => filters.change({ tag })} />
          <Button hideFrom="md" onClick={fold}>
            Voir les résultats
          </Button>
        </Panel>
      )}
      {activeCount > 0 && (
        <Button variant="ghost" alignSelf="end" onClick={reset}>
          <RotateCcw />
          Réinitialiser les filtres
        </Button>
      )}
    </Stack>
  );
}
