import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { DayFilter, SelectFilter, useUrlFilters } from '../../shared/admin/url-filters';
import { Section } from '../../shared/layout/section';
import { FoldedFilters } from '../../shared/lists/folded-filters';
import { SearchBox } from '../../shared/lists/search-box';
import { usePaging } from '../../shared/lists/server-paged-list';
import { useDebounced } from '../../shared/lists/use-debounced';
import { EventPicker } from '../../shared/pickers/event-picker';
import { IdFilter, useUrlId } from '../../shared/pickers/id-filter';
import { PersonPicker } from '../../shared/pickers/person-picker';
import { useUrlSearch } from '../../shared/url/use-url-state';
import { CATEGORIES } from './categories';
import { EntryList } from './entry-list';
import { ExportButtons } from './export-buttons';

export function AuditJournal(): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const { choice, day } = useUrlFilters();
  const folded = {
    category: choice('category', CATEGORIES),
    from: day('from'),
    to: day('to'),
    actorId: useUrlId('by'),
    userId: useUrlId('on'),
    eventId: useUrlId('event'),
  };
  const filter = { ...folded, search: useDebounced(search.trim()) || undefined };

  return (
    <Section title="Journal d’audit" actions={<ExportButtons filter={filter} />}>
      <Text color="fg.muted">Qui a fait quoi, quand et pourquoi. Rien ne s’y modifie ni ne s’en efface.</Text>
      <div>
        <SearchBox label="Rechercher dans les motifs" value={search} onChange={setSearch} />
        <FoldedFilters values={Object.values(folded)}>
          <SelectFilter name="category" label="Catégorie" options={CATEGORIES} none="Toutes" />
          <DayFilter name="from" label="Du" />
          <DayFilter name="to" label="Au" />
          <IdFilter name="by" label="Auteur de l’action" picker={PersonPicker} />
          <IdFilter name="on" label="Personne concernée" picker={PersonPicker} />
          <IdFilter name="event" label="Événement" picker={EventPicker} />
        </FoldedFilters>
      </div>
      <EntryList
        label="Journal d’audit"
        filter={filter}
        paging={usePaging({ list: 'journal' })}
        emptyTitle={
          Object.values(filter).some(Boolean) ? 'Aucune action ne correspond' : 'Le journal est vide'
        }
      />
    </Section>
  );
}
