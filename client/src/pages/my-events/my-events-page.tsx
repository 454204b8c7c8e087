import type { ReactNode } from 'react';
import { EventList } from '../../features/events/list/event-list';
import { PeriodFilter, usePeriod } from '../../features/events/list/period-filter';
import { Trash } from '../../features/management/trash/trash';
import { ButtonLink } from '../../shared/layout/button-link';
import { Page } from '../../shared/layout/page';
import { Section } from '../../shared/layout/section';
import { useViewer } from '../../shared/session/use-viewer';
import { useUrlPage } from '../../shared/url/use-url-state';

const REGISTERED = {
  involvement: 'REGISTERED',
  title: 'J’y participe',
  empty: {
    title: 'Aucune inscription',
    description: 'Les événements auxquels vous vous inscrivez apparaissent ici.',
  },
} as const;

const TEAM = {
  involvement: 'TEAM',
  title: 'J’organise',
  empty: {
    title: 'Aucun événement',
    description: 'Les événements dont vous rejoignez l’équipe apparaissent ici.',
  },
} as const;

export default function MyEventsPage(): ReactNode {
  const isOrganizer = useViewer()?.eventCreation.isOrganizer;
  const lists = isOrganizer ? [TEAM, REGISTERED] : [REGISTERED, TEAM];
  return (
    <Page
      title="Mes Événements"
      lead="Ceux auxquels vous participez, et ceux que vous organisez."
      actions={<PeriodFilter />}
    >
      {lists.map((list) => (
        <MyEvents key={list.involvement} {...list} />
      ))}
      <Trash />
      {isOrganizer === false && (
        <ButtonLink to="/create-event" variant="ghost" alignSelf="center">
          Envie d’organiser votre propre jeu&nbsp;?
        </ButtonLink>
      )}
    </Page>
  );
}

function MyEvents({ involvement, title, empty }: typeof REGISTERED | typeof TEAM): ReactNode {
  const period = usePeriod();
  const [page, setPage] = useUrlPage(involvement.toLowerCase());
  return (
    <Section title={title}>
      <EventList
        filter={{ involvement, period }}
        empty={empty}
        paging={{ label: title, page, onChange: setPage }}
      />
    </Section>
  );
}
