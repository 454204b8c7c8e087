import type { ReactNode } from 'react';
import { MyCredits } from '../../features/ai/credits/my-credits';
import { Page } from '../../shared/layout/page';

export default function MyAiPage(): ReactNode {
  return (
    <Page title="Mes crédits IA" lead="Votre solde du jour et vos demandes à Ultimate AI." maxW="3xl">
      <MyCredits />
    </Page>
  );
}
