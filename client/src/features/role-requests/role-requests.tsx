import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { Section } from '../../shared/layout/section';
import { FilterButtons } from '../../shared/lists/filter-buttons';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { useUrlChoice } from '../../shared/url/use-url-state';
import { RequestCard } from './request-card';
import { useRoleRequestsQuery } from './role-requests.generated';

const STATUSES = ['PENDING', 'APPROVED', 'REJECTED'] as const;

const WORDING = {
  PENDING: {
    label: 'En attente',
    empty: {
      title: 'Aucune demande en attente',
      description: 'Une notification vous préviendra de la prochaine.',
    },
  },
  APPROVED: { label: 'Approuvées', empty: { title: 'Aucune demande approuvée' } },
  REJECTED: { label: 'Refusées', empty: { title: 'Aucune demande refusée' } },
};

export function RoleRequests(): ReactNode {
  const [status, setStatus] = useUrlChoice('status', STATUSES);
  const paging = usePaging({ list: 'requests' });
  const query = useRoleRequestsQuery({ variables: { status, ...paging.variables } });
  return (
    <Section title="Demandes de rôle">
      <FilterButtons
        label="État des demandes"
        options={STATUSES.map((value) => ({ value, label: WORDING[value].label }))}
        value={status}
        onChange={setStatus}
      />
      <QueryResult of="des demandes" query={query}>
        {({ roleRequests }) => (
          <ServerPagedList
            label={`Demandes ${WORDING[status].label.toLowerCase()}`}
            page={roleRequests}
            paging={paging}
            empty={<EmptyState icon={Inbox} {...WORDING[status].empty} />}
          >
            {(request) => <RequestCard request={request} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </Section>
  );
}
