import type { ReactNode } from 'react';
import { AdvancedFilters } from '../../shared/admin/advanced-filters';
import { SelectFilter, useUrlFilters } from '../../shared/admin/url-filters';
import { useDebounced } from '../../shared/lists/use-debounced';
import { IdFilter, useUrlId } from '../../shared/pickers/id-filter';
import { PersonPicker } from '../../shared/pickers/person-picker';
import { useUrlSearch } from '../../shared/url/use-url-state';
import { NotesSection } from './notes-section';
import { NOTE_TYPES } from './wording';

const IMPORTANCE = { yes: 'Importantes', no: 'Ordinaires' };

export function AdminNotes(): ReactNode {
  const [search] = useUrlSearch();
  const { choice } = useUrlFilters();
  const importance = choice('important', IMPORTANCE);
  const filter = {
    noteType: choice('type', NOTE_TYPES),
    isImportant: importance && importance === 'yes',
    targetUserId: useUrlId('on'),
    search: useDebounced(search.trim()) || undefined,
  };
  const isFiltered = Object.values(filter).some((value) => value !== undefined);

  return (
    <NotesSection filter={filter} emptyTitle={isFiltered ? 'Aucune note ne correspond' : 'Aucune note'}>
      <AdvancedFilters searchLabel="Rechercher une note" names={['type', 'important', 'on']}>
        <SelectFilter name="type" label="Type" options={NOTE_TYPES} />
        <SelectFilter name="important" label="Importance" options={IMPORTANCE} none="Toutes" />
        <IdFilter name="on" label="Personne concernée" picker={PersonPicker} />
      </AdvancedFilters>
    </NotesSection>
  );
}
