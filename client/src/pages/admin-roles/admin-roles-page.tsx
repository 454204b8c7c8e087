import { Flex, Icon } from '@chakra-ui/react';
import { Gauge, Inbox, KeyRound, ScrollText, Settings, ShieldCheck, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { InviteUserButton } from '../../features/admin-users/invite-user-button';
import { UserDirectory } from '../../features/admin-users/user-directory';
import { ContextualRoles } from '../../features/role-admin/contextual-roles';
import { PermissionMatrix } from '../../features/role-admin/permission-matrix';
import { RoleOverview } from '../../features/role-admin/role-overview';
import { RoleRequests } from '../../features/role-requests/role-requests';
import { MissingPermission } from '../../shared/admin/require-permission';
import { ButtonLink } from '../../shared/layout/button-link';
import { Page } from '../../shared/layout/page';
import { UrlTabs } from '../../shared/layout/url-tabs';
import { useMay } from '../../shared/session/use-viewer';
import { useQueryString } from '../../shared/url/use-url-state';
import { AuditTab } from './audit-tab';

/** A tab shows to whoever has one of its `needs`. */
const TABS = [
  { id: 'overview', label: 'Aperçu', icon: Gauge, needs: ['roles.manage'], content: <RoleOverview /> },
  { id: 'users', label: 'Utilisateurs', icon: Users, needs: ['users.read'], content: <UserDirectory /> },
  {
    id: 'permissions',
    label: 'Permissions',
    icon: KeyRound,
    needs: ['roles.manage'],
    content: <PermissionMatrix />,
  },
  { id: 'requests', label: 'Demandes', icon: Inbox, needs: ['roles.manage'], content: <RoleRequests /> },
  {
    id: 'contextual',
    label: 'Rôles',
    icon: ShieldCheck,
    needs: ['roles.manage'],
    content: <ContextualRoles />,
  },
  {
    id: 'audit',
    label: 'Audit',
    icon: ScrollText,
    needs: ['audit.read', 'notes.manage'],
    content: <AuditTab />,
  },
];

export default function AdminRolesPage(): ReactNode {
  const may = useMay();
  const [params] = useQueryString();
  const tabs = TABS.filter(({ needs }) => needs.some(may));
  const current = tabs.find(({ id }) => id === params.get('tab')) ?? tabs[0];

  return (
    <Page
      title="Administration des rôles"
      lead="Qui peut faire quoi, et qui a fait quoi."
      actions={
        <Flex gap="2" wrap="wrap">
          <InviteUserButton />
          <ButtonLink to="/admin/settings" variant="outline">
            <Icon as={Settings} hideBelow="sm" />
            Paramètres
          </ButtonLink>
        </Flex>
      }
    >
      {current ? (
        <UrlTabs
          label="Administration des rôles"
          // A closed tab is emptied: it would follow the open one's search, and its figures would grow stale.
          tabs={tabs.map((tab) => (tab === current ? tab : { ...tab, content: null }))}
        />
      ) : (
        <MissingPermission name="roles.manage" />
      )}
    </Page>
  );
}
