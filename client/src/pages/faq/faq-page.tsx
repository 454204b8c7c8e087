import type { ReactNode } from 'react';
import { Faq } from '../../features/faq/faq';
import { GuideLinks } from '../../features/guides/guide-links';
import { LegalLinks } from '../../shared/layout/legal-links';
import { Page } from '../../shared/layout/page';
import { useSiteName } from '../../shared/session/use-viewer';

export default function FaqPage(): ReactNode {
  const name = useSiteName();
  return (
    <Page title="Questions Fréquentes" lead={`L’essentiel pour jouer ou organiser avec ${name}.`} maxW="3xl">
      <GuideLinks />
      <Faq />
      <LegalLinks />
    </Page>
  );
}
