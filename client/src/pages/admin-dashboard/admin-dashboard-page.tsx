import type { ReactNode } from 'react';
import { AdminOverview } from '../../features/admin-overview/admin-overview';
import { MAIN_AREAS, OTHER_AREAS } from '../../shared/admin/areas';
import { Page } from '../../shared/layout/page';
import { Section } from '../../shared/layout/section';
import { AreaTiles } from './area-tiles';

export default function AdminDashboardPage(): ReactNode {
  return (
    <Page title="Administration">
      <AdminOverview />
      <Section title="Gérer la plateforme">
        <AreaTiles areas={MAIN_AREAS} />
      </Section>
      <Section title="Autres outils">
        <AreaTiles areas={OTHER_AREAS} />
      </Section>
    </Page>
  );
}
