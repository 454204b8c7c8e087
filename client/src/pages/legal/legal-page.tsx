import { VisuallyHidden } from '@chakra-ui/react';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { ButtonLink } from '../../shared/layout/button-link';
import { LegalLinks } from '../../shared/layout/legal-links';
import { Markdown } from '../../shared/layout/markdown';
import { Page } from '../../shared/layout/page';
import { Panel } from '../../shared/layout/panel';
import { useLegalPageQuery } from './legal-page.generated';

const PAGES = {
  legalNotice: {
    title: 'Mentions légales',
    absence: 'Les responsables de ce site n’ont pas encore publié leurs mentions légales.',
  },
  privacyPolicy: {
    title: 'Politique de confidentialité',
    absence:
      'Les responsables de ce site n’ont pas encore publié leur politique de confidentialité. Si vous avez un compte, vous pouvez exporter ou effacer vos données depuis vos paramètres.',
  },
};

export default function LegalPage({ text }: { text: keyof typeof PAGES }): ReactNode {
  const { title, absence } = PAGES[text];
  return (
    <Page title={title} maxW="3xl">
      <QueryResult query={useLegalPageQuery()}>
        {({ site: { [text]: written } }) =>
          written ? (
            <Panel>
              {/* The headings of a Markdown text start at the third level. */}
              <VisuallyHidden as="h2">Texte en vigueur</VisuallyHidden>
              <Markdown text={written} />
            </Panel>
          ) : (
            <EmptyState icon={ScrollText} title="Cette page n’est pas encore rédigée" description={absence}>
              <ButtonLink to="/contact" variant="outline">
                Nous écrire
              </ButtonLink>
            </EmptyState>
          )
        }
      </QueryResult>
      <LegalLinks />
    </Page>
  );
}
