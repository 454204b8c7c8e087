import { Badge, Stack } from '@chakra-ui/react';
import { ChartColumn, Crown, Server, TriangleAlert } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Administrators } from '../../features/role-admin/administrators';
import { CriticalSettings } from '../../features/settings/site/critical-settings';
import { Page } from '../../shared/layout/page';
import { UrlTabs } from '../../shared/layout/url-tabs';
import { useViewer } from '../../shared/session/use-viewer';
import { SystemTabs } from './system-tabs';

const Reports = lazy(() => import('../../features/reports/reports'));

export default function AdminSettingsPage(): ReactNode {
  const isSuperadmin = useViewer()?.me?.roles?.includes('SUPERADMIN') ?? false;
  const critical = (
    <Stack gap="5">
      <CriticalSettings />
      <Administrators />
    </Stack>
  );
  return (
    <Page
      title="Paramètres système"
      lead="Ce qui est réglé ici vaut pour tout le site."
      actions={
        <Badge colorPalette="red" size="lg">
          <TriangleAlert size={16} />
          Zone Critique
        </Badge>
      }
      maxW="5xl"
    >
      <UrlTabs
        label="Rubriques des paramètres système"
        tabs={[
          {
            id: 'system',
            label: 'Système',
            icon: Server,
            content: <SystemTabs isSuperadmin={isSuperadmin} />,
          },
          { id: 'reports', label: 'Rapports', icon: ChartColumn, content: <Reports /> },
          {
            id: 'super-admin',
            label: 'Super Admin',
            icon: Crown,
            isHidden: !isSuperadmin,
            content: critical,
          },
        ]}
      />
    </Page>
  );
}
