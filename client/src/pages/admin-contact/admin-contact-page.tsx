import type { ReactNode } from 'react';
import { ContactInbox } from '../../features/contact-inbox/contact-inbox';
import { RequirePermission } from '../../shared/admin/require-permission';
import { Page } from '../../shared/layout/page';

export default function AdminContactPage(): ReactNode {
  return (
    <Page title="Boîte de contact" lead="Les messages envoyés depuis la page de contact." maxW="3xl">
      <RequirePermission name="support.manage">
        <ContactInbox />
      </RequirePermission>
    </Page>
  );
}
