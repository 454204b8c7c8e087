import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { ButtonLink } from '../../shared/layout/button-link';
import { PageTitle } from '../../shared/layout/page-title';

const TITLE = 'Inscription introuvable';

export function RegistrationNotFound(): ReactNode {
  return (
    <EmptyState
      icon={SearchX}
      titleAs="h1"
      title={TITLE}
      description="Cette inscription n’existe pas, ou elle appartient à un autre compte."
    >
      <PageTitle>{TITLE}</PageTitle>
      <ButtonLink to="/user/registrations" variant="outline">
        Voir mes inscriptions
      </ButtonLink>
    </EmptyState>
  );
}
