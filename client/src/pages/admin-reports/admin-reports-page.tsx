import type { ReactNode } from 'react';
import Reports from '../../features/reports/reports';
import { Page } from '../../shared/layout/page';

export default function AdminReportsPage(): ReactNode {
  return (
    <Page title="Rapports" lead="L’activité de la plateforme, sur la période de votre choix.">
      <Reports />
    </Page>
  );
}
