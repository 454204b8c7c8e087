import { useMediaQuery } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { ServerPagedList, type Paging } from '../../../shared/lists/server-paged-list';
import type { ManagedUsersQuery } from '../users.generated';
import { UserCard } from './user-card';
import { UserTable } from './user-table';

const LABEL = 'Utilisateurs';

/** A table where its seven columns fit, and cards elsewhere. */
export function UserList({
  page,
  paging,
}: {
  page: ManagedUsersQuery['managedUsers'];
  paging: Paging;
}): ReactNode {
  const [isWide] = useMediaQuery(['(min-width: 78rem)'], { ssr: false });
  return (
    <ServerPagedList
      label={LABEL}
      page={page}
      paging={paging}
      empty={
        <EmptyState
          icon={SearchX}
          title="Aucun utilisateur trouvé"
          description="Modifiez la recherche ou les filtres."
        />
      }
      table={isWide ? <UserTable label={LABEL} people={page.items} /> : undefined}
    >
      {(person) => <UserCard person={person} />}
    </ServerPagedList>
  );
}
