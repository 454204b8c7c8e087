import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { ButtonLink } from '../../shared/layout/button-link';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { useMyRegistrationsQuery } from './my-registrations.generated';
import { RegistrationCard } from './registration-card';

export function MyRegistrations(): ReactNode {
  const paging = usePaging();
  const query = useMyRegistrationsQuery({ variables: paging.variables });
  const empty = (
    <EmptyState
      icon={Ticket}
      title="Aucune inscription"
      description="Choisissez un événement, puis suivez votre place ici."
    >
      <ButtonLink to="/events">Découvrir les événements</ButtonLink>
    </EmptyState>
  );
  return (
    <QueryResult query={query}>
      {({ myRegistrations }) => (
        <ServerPagedList label="Mes inscriptions" page={myRegistrations} paging={paging} empty={empty}>
          {(registration) => <RegistrationCard registration={registration} />}
        </ServerPagedList>
      )}
    </QueryResult>
  );
}
