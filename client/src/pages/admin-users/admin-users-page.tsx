import type { ReactNode } from 'react';
import { InviteUserButton } from '../../features/admin-users/invite-user-button';
import { UserDirectory } from '../../features/admin-users/user-directory';
import { UserStats } from '../../features/admin-users/user-stats';
import { RequirePermission } from '../../shared/admin/require-permission';
import { Page } from '../../shared/layout/page';

export default function AdminUsersPage(): ReactNode {
  return (
    <Page title="Gestion des utilisateurs" actions={<InviteUserButton />}>
      <RequirePermission name="users.read">
        <UserStats />
        <UserDirectory />
      </RequirePermission>
    </Page>
  );
}
