import type { ReactNode } from 'react';
import { Contacts } from '../../features/contacts/contacts';
import { Page } from '../../shared/layout/page';

export default function MyContactsPage(): ReactNode {
  return (
    <Page title="Mes Contacts" lead="Retrouvez vos partenaires de jeu." maxW="3xl">
      <Contacts />
    </Page>
  );
}
