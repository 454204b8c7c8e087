import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AdvancedFilters } from '../../shared/admin/advanced-filters';
import { DayFilter, SelectFilter, useUrlFilters } from '../../shared/admin/url-filters';
import { Section } from '../../shared/layout/section';
import { usePaging } from '../../shared/lists/server-paged-list';
import { useDebounced } from '../../shared/lists/use-debounced';
import { EventPicker } from '../../shared/pickers/event-picker';
import { IdFilter, useUrlId } from '../../shared/pickers/id-filter';
import { PersonPicker } from '../../shared/pickers/person-picker';
import { useUrlSearch } from '../../shared/url/use-url-state';
import { CATEGORIES } from './categories';
import { EntryList } from './entry-list';
import { ExportJournalButton } from './export-journal-button';

export function AuditJournal(): ReactNode {
  const [search] = useUrlSearch();
  const { choice, day } = useUrlFilters();
  const filter = {
    category: choice('category', CATEGORIES),
    from: day('from'),
    to: day('to'),
    actorId: useUrlId('by'),
    userId: useUrlId('on'),
    eventId: useUrlId('event'),
    search: useDebounced(search.trim()) || undefined,
  };

  return (
    <Section title="Journal d’audit" actions={<ExportJournalButton filter={filter} />}>
      <Text color="fg.muted">Qui a fait quoi, quand et pourquoi. Rien ne s’y modifie ni ne s’en efface.</Text>
      <AdvancedFilters
        searchLabel="Rechercher dans les motifs"
        names={['category', 'from', 'to', 'by', 'on', 'event']}
      >
        <DayFilter name="from" label="Du" />
        <DayFilter name="to" label="Au" />
        <Box gridColumn="span 2">
          <SelectFilter name="category" label="Catégorie" options={CATEGORIES} none="Toutes" />
        </Box>

        <IdFilter name="by" label="Auteur de l’action" picker={PersonPicker} />
        <IdFilter name="on" label="Personne concernée" picker={PersonPicker} />
        <IdFilter name="event" label="Événement" picker={EventPicker} />
      </AdvancedFilters>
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
