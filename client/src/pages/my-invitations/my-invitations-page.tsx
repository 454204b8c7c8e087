import type { ReactNode } from 'react';
import { MyInvitations } from '../../features/invitations/my-invitations';
import { Page } from '../../shared/layout/page';

export default function MyInvitationsPage(): ReactNode {
  return (
    <Page title="Mes invitations" lead="Les équipes et les événements qui vous attendent." maxW="3xl">
      <MyInvitations />
    </Page>
  );
}
