import type { ReactNode } from 'react';
import { PendingRequests } from '../../features/role-requests/pending-requests';
import { Page } from '../../shared/layout/page';

export default function AdminRolesPage(): ReactNode {
  return (
    <Page title="Demandes de rôle" lead="Les personnes qui souhaitent organiser des événements." maxW="3xl">
      <PendingRequests />
    </Page>
  );
}
