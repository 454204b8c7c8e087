import { Stack } from '@chakra-ui/react';
import { Activity, Database as DatabaseIcon, Settings, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { FaqEditor } from '../../features/faq/editing/faq-editor';
import { PermissionMatrix } from '../../features/role-admin/permission-matrix';
import { SiteSettings } from '../../features/settings/site/site-settings';
import { Database } from '../../features/system/database';
import { Monitoring } from '../../features/system/monitoring';
import { RequirePermission } from '../../shared/admin/require-permission';
import { ButtonLink } from '../../shared/layout/button-link';
import { SubTabs } from '../../shared/layout/sub-tabs';

export function SystemTabs({ isSuperadmin }: { isSuperadmin: boolean }): ReactNode {
  const roles = (
    <Stack gap="5">
      <ButtonLink to="/admin/roles" variant="outline" alignSelf="start">
        Ouvrir l’administration des rôles
      </ButtonLink>
      <RequirePermission name="roles.manage">
        <PermissionMatrix />
      </RequirePermission>
    </Stack>
  );
  const database = (
    <RequirePermission name="system.monitor">
      <Database isSuperadmin={isSuperadmin} />
    </RequirePermission>
  );
  const monitoring = (
    <RequirePermission name="system.monitor">
      <Monitoring />
    </RequirePermission>
  );
  const settings = (
    <Stack gap="8">
      <SiteSettings canEdit={isSuperadmin} />
      <FaqEditor canEdit={isSuperadmin} />
    </Stack>
  );
  const tabs = [
    { id: 'roles', label: 'Rôles', icon: ShieldCheck, content: roles },
    { id: 'database', label: 'Base de données', icon: DatabaseIcon, content: database },
    { id: 'monitoring', label: 'Surveillance', icon: Activity, content: monitoring },
    { id: 'settings', label: 'Réglages', icon: Settings, content: settings },
  ];
  return <SubTabs label="Rubriques du système" parent="system" name="section" tabs={tabs} />;
}
