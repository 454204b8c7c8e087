import type { ReactNode } from 'react';
import { MyInvitations } from '../../features/invitations/my-invitations';
import { Page } from '../../shared/layout/page';

export default function MyInvitationsPage(): ReactNode {
  return (
    <Page title="Mes invitations" lead="À rejoindre une équipe, ou à un événement privé." maxW="3xl">
      <MyInvitations />
    </Page>
  );
}
