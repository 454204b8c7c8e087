import { Box } from '@chakra-ui/react';
import { BookOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { matchesSearch } from '../../../shared/format/text';
import { CheckBox } from '../../../shared/forms/check-box';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { PagedList } from '../../../shared/lists/paged-list';
import { SearchBox } from '../../../shared/lists/search-box';
import { useUrlChoice, useUrlSearch } from '../../../shared/url/use-url-state';
import { SelectionBar } from './selection-bar';
import type { DeskFragment, SheetRowFragment } from './sheet-desk.generated';
import { SHEET_FILTERS } from './sheet-filters';
import { SheetRow } from './sheet-row';

const namesIn = ({ name, assignments }: SheetRowFragment): string =>
  [name, ...(assignments ?? []).map(({ registration }) => registration.user.displayName)].join(' ');

export function SheetList({ event }: { event: DeskFragment }): ReactNode {
  const { characters, viewerCan } = event;
  const [search, setSearch] = useUrlSearch();
  const [filter, setFilter] = useUrlChoice('filter', ['all', ...SHEET_FILTERS.map(({ value }) => value)]);
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<string>>(new Set());
  const found = characters.filter((character) => matchesSearch(namesIn(character), search));
  const filters = SHEET_FILTERS.map(({ value, label, keeps }) => {
    const rows = found.filter(keeps);
    return { value, rows, label: `${label} (${rows.length})` };
  });
  const shown = filters.find(({ value }) => value === filter)?.rows ?? [];

  function select(rows: SheetRowFragment[], isSelected: boolean): void {
    const ids = new Set(selectedIds);
    for (const { id } of rows) ids[isSelected ? 'add' : 'delete'](id);
    setSelectedIds(ids);
  }

  return (
    <>
      <SearchBox label="Rechercher un rôle ou un nom" value={search} onChange={setSearch} />
      <FilterButtons
        label="Fiches affichées"
        options={filters.filter(({ value, rows }) => rows.length > 0 || ['all', filter].includes(value))}
        value={filter}
        onChange={setFilter}
      />
      {viewerCan.writeStory && shown.length > 0 && (
        <Box my="-2" ms="1" alignSelf="start" textStyle="sm">
          <CheckBox
            checked={shown.every(({ id }) => selectedIds.has(id))}
            onChange={({ target }) => select(shown, target.checked)}
          >
            Tout sélectionner ({shown.length})
          </CheckBox>
        </Box>
      )}
      <PagedList
        label="Fiches"
        items={shown}
        empty={<EmptyState icon={BookOpen} title="Aucune fiche trouvée" />}
      >
        {(character) => (
          <SheetRow
            event={event}
            character={character}
            isSelected={selectedIds.has(character.id)}
            onSelect={(isSelected) => select([character], isSelected)}
          />
        )}
      </PagedList>
      <SelectionBar
        event={event}
        selected={characters.filter(({ id }) => selectedIds.has(id))}
        onClear={() => setSelectedIds(new Set())}
      />
    </>
  );
}
