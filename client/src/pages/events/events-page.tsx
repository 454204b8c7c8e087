import type { ReactNode } from 'react';
import { FilterBar } from '../../features/events/filters/filter-bar';
import { useEventFilters } from '../../features/events/filters/use-event-filters';
import { EventList, NO_PUBLIC_EVENT } from '../../features/events/list/event-list';
import { usePeriod } from '../../features/events/list/period-filter';
import { quote } from '../../shared/format/text';
import { Page } from '../../shared/layout/page';
import { Section } from '../../shared/layout/section';
import { useDebounced } from '../../shared/lists/use-debounced';
import { useUrlPage, useUrlSearch } from '../../shared/url/use-url-state';

function explainEmptyList(search: string, isFiltered: boolean): typeof NO_PUBLIC_EVENT {
  const title = 'Aucun événement trouvé';
  if (isFiltered) return { title, description: 'Retirez un filtre pour élargir la recherche.' };
  if (search)
    return {
      title,
      description: `Rien ne correspond à ${quote(search)} sur cette période. Essayez l’autre, à venir ou passée.`,
    };
  return NO_PUBLIC_EVENT;
}

export default function EventsPage(): ReactNode {
  const [typed] = useUrlSearch();
  const [page, setPage] = useUrlPage();
  const period = usePeriod();
  const filters = useEventFilters();
  const search = useDebounced(typed.trim());
  const filter = useDebounced(filters.filter);

  return (
    <Page title="Tous nos Événements">
      <FilterBar />
      <Section title={period === 'PAST' ? 'Déjà joués' : 'À l’affiche'}>
        <EventList
          filter={{ ...filter, search, period }}
          empty={explainEmptyList(search, filters.activeCount > 0)}
          paging={{ label: 'événements', page, onChange: setPage }}
        />
      </Section>
    </Page>
  );
}
