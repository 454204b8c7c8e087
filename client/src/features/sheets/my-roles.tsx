import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { ButtonLink } from '../../shared/layout/button-link';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { useMyRolesQuery } from './my-roles.generated';
import { RoleCard } from './role-card';

export function MyRoles({ limit }: { limit?: number }): ReactNode {
  const paging = usePaging({ list: 'characters', limit });
  const query = useMyRolesQuery({ variables: paging.variables });
  const empty = (
    <EmptyState
      icon={Feather}
      title="Aucun personnage pour le moment"
      description="Inscrivez-vous à un événement&nbsp;: votre fiche apparaîtra ici dès que son équipe l’aura publiée."
    >
      <ButtonLink to="/events" variant="outline">
        Découvrir les événements
      </ButtonLink>
    </EmptyState>
  );
  return (
    <QueryResult query={query}>
      {({ myRoles }) => (
        <ServerPagedList label="Mes personnages" page={myRoles} paging={paging} empty={empty}>
          {(role) => <RoleCard role={role} />}
        </ServerPagedList>
      )}
    </QueryResult>
  );
}
