import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { PersonNotes } from '../../features/admin-notes/person-notes';
import { UserProfile } from '../../features/admin-users/profile/user-profile';
import { PersonHistory } from '../../features/journal/person-history';
import { PersonRoles } from '../../features/role-admin/person-roles';
import { RequirePermission } from '../../shared/admin/require-permission';
import { BackLink } from '../../shared/layout/back-link';
import { useMay } from '../../shared/session/use-viewer';
import { Anchor } from './anchor';

export default function AdminUserPage(): ReactNode {
  const { userId = '' } = useParams();
  const may = useMay();
  return (
    <>
      <BackLink to="/admin/users" mt="-2">
        Tous les utilisateurs
      </BackLink>
      <RequirePermission name="users.read">
        <UserProfile
          userId={userId}
          roles={
            may('roles.manage') && (
              <Anchor id="roles">
                <PersonRoles userId={userId} />
              </Anchor>
            )
          }
          records={
            <>
              {may('notes.manage') && <PersonNotes userId={userId} />}
              {may('audit.read') && <PersonHistory userId={userId} />}
            </>
          }
        />
      </RequirePermission>
    </>
  );
}
