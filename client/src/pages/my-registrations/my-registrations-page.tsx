import type { ReactNode } from 'react';
import { MyRegistrations } from '../../features/registration/my-registrations';
import { Page } from '../../shared/layout/page';

export default function MyRegistrationsPage(): ReactNode {
  return (
    <Page
      title="Mes Inscriptions"
      lead="Vos places et vos listes d’attente, de la plus récente à la plus ancienne."
      maxW="3xl"
    >
      <MyRegistrations />
    </Page>
  );
}
