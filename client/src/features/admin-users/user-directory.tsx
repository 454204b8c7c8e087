import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { RequirePermission } from '../../shared/admin/require-permission';
import { QueryResult } from '../../shared/feedback/query-result';
import { count } from '../../shared/format/text';
import { usePaging } from '../../shared/lists/server-paged-list';
import { ExportUsersButton } from './directory/export-users-button';
import { useUserSelection } from './directory/use-user-selection';
import { UserFilters } from './directory/user-filters';
import { UserList } from './directory/user-list';
import { useManagedUsersQuery } from './users.generated';

function Directory(): ReactNode {
  const selection = useUserSelection();
  const paging = usePaging();
  const query = useManagedUsersQuery({ variables: { ...selection, ...paging.variables } });
  return (
    <Stack gap="4">
      <UserFilters />
      <QueryResult query={query}>
        {({ managedUsers: page }) => (
          <>
            <Flex gap="3" justify="space-between" align="center">
              <Text role="status" color="fg.muted">
                {count(page.total, 'utilisateur')}
              </Text>
              {page.total > 0 && <ExportUsersButton selection={selection} total={page.total} />}
            </Flex>
            <UserList page={page} paging={paging} />
          </>
        )}
      </QueryResult>
    </Stack>
  );
}

export function UserDirectory(): ReactNode {
  return (
    <RequirePermission name="users.read">
      <Directory />
    </RequirePermission>
  );
}
