import type { ReactNode } from 'react';
import { MyRoles } from '../../features/sheets/my-roles';
import { Page } from '../../shared/layout/page';

export default function MyCharactersPage(): ReactNode {
  return (
    <Page title="Mes Personnages" lead="Vos secrets ne s’affichent qu’à l’ouverture d’une fiche." maxW="3xl">
      <MyRoles />
    </Page>
  );
}
