import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { EventList, NO_PUBLIC_EVENT } from '../../features/events/list/event-list';
import { PeriodFilter, usePeriod } from '../../features/events/list/period-filter';
import { quote } from '../../shared/format/text';
import { Page } from '../../shared/layout/page';
import { Section } from '../../shared/layout/section';
import { SearchBox } from '../../shared/lists/search-box';
import { useDebounced } from '../../shared/lists/use-debounced';
import { useUrlPage, useUrlSearch } from '../../shared/url/use-url-state';

export default function EventsPage(): ReactNode {
  const [typed, setTyped] = useUrlSearch();
  const [page, setPage] = useUrlPage();
  const period = usePeriod();
  const search = useDebounced(typed.trim());
  const noMatch = {
    title: 'Aucun événement trouvé',
    description: `Rien ne correspond à ${quote(search)} sur cette période.`,
  };

  return (
    <Page title="Tous nos Événements">
      <Flex role="search" gap="3" direction={{ base: 'column', sm: 'row' }}>
        <SearchBox label="Rechercher un événement" value={typed} onChange={setTyped} />
        <PeriodFilter />
      </Flex>
      <Section title={period === 'PAST' ? 'Déjà joués' : 'À l’affiche'}>
        <EventList
          filter={{ search, period }}
          empty={search ? noMatch : NO_PUBLIC_EVENT}
          paging={{ label: 'événements', page, onChange: setPage }}
        />
      </Section>
    </Page>
  );
}
