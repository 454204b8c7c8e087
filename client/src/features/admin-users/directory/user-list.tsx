import { Stack, useMediaQuery } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { Pagination } from '../../../shared/lists/pagination';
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
  const top = useRef<HTMLDivElement>(null);

  if (!isWide || page.items.length === 0) {
    const empty = (
      <EmptyState
        icon={SearchX}
        title="Aucun utilisateur trouvé"
        description="Modifiez la recherche ou les filtres."
      />
    );
    return (
      <ServerPagedList label={LABEL} page={page} paging={paging} empty={empty}>
        {(person) => <UserCard person={person} />}
      </ServerPagedList>
    );
  }

  function turnTo(next: number): void {
    paging.setPage(next);
    top.current?.scrollIntoView();
  }

  const { page: current, limit } = paging.variables;
  return (
    <Stack ref={top} gap="5">
      <UserTable label={LABEL} people={page.items} />
      <Pagination label={LABEL} page={current} pageCount={Math.ceil(page.total / limit)} onChange={turnTo} />
    </Stack>
  );
}
