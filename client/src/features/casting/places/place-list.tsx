import { Heading, Stack } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { matchesSearch } from '../../../shared/format/text';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { PagedList } from '../../../shared/lists/paged-list';
import { SearchBox } from '../../../shared/lists/search-box';
import { useUrlChoice, useUrlSearch } from '../../../shared/url/use-url-state';
import type { Shown } from '../proposal/shown';
import { FILTERS } from './place-filters';
import { PlaceRow } from './place-row';

export function PlaceList(shown: Shown): ReactNode {
  const { result } = shown;
  const [search, setSearch] = useUrlSearch();
  const [filter, setFilter] = useUrlChoice('show', ['all', ...FILTERS.map(({ value }) => value)]);
  const found = result.places
    .filter(({ player, character }) => matchesSearch(`${player.name} ${character?.name ?? ''}`, search))
    .map((place) => ({ id: place.player.id, place }));
  const groups = FILTERS.map(({ value, label, keeps }) => {
    const items = found.filter(({ place }) => keeps(place, result));
    return { value, label: `${label} (${items.length})`, items };
  }).filter(({ value, items }) => items.length > 0 || value === filter || value === 'all');
  return (
    <Stack gap="3">
      <Heading as="h3" size="lg">
        Qui joue qui
      </Heading>
      <SearchBox label="Rechercher un nom" value={search} onChange={setSearch} />
      <FilterButtons label="Filtrer les joueurs" options={groups} value={filter} onChange={setFilter} />
      <PagedList
        label="Qui joue qui"
        items={groups.find(({ value }) => value === filter)?.items ?? []}
        empty={
          <EmptyState
            icon={SearchX}
            title="Personne ne correspond"
            description="Changez de filtre ou de recherche."
          />
        }
      >
        {({ place }) => <PlaceRow {...shown} place={place} />}
      </PagedList>
    </Stack>
  );
}
