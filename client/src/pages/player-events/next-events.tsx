import type { ReactNode } from 'react';
import { EventList } from '../../features/events/list/event-list';
import { Section } from '../../shared/layout/section';
import { useUrlPage } from '../../shared/url/use-url-state';

const TITLE = 'Prochains événements';

const EMPTY = {
  title: 'Aucun événement à venir',
  description: 'Inscrivez-vous à un événement pour le retrouver ici.',
};

export function NextEvents(): ReactNode {
  const [page, setPage] = useUrlPage('upcoming');
  return (
    <Section title={TITLE}>
      <EventList
        filter={{ involvement: 'REGISTERED', period: 'UPCOMING' }}
        limit={3}
        empty={EMPTY}
        paging={{ label: TITLE, page, onChange: setPage }}
      />
    </Section>
  );
}
