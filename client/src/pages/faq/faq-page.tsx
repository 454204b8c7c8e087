import type { ReactNode } from 'react';
import { Faq } from '../../features/faq/faq';
import { Page } from '../../shared/layout/page';

export default function FaqPage(): ReactNode {
  return (
    <Page title="Questions Fréquentes" lead="L’essentiel pour jouer ou organiser avec Coulisses." maxW="3xl">
      <Faq />
    </Page>
  );
}
