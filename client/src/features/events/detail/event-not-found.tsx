import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { ButtonLink } from '../../../shared/layout/button-link';
import { PageTitle } from '../../../shared/layout/page-title';
import { useAuthPath } from '../../../shared/session/return-to';
import { useIsSignedIn } from '../../../shared/session/session';

const TITLE = 'Événement non trouvé';

export function EventNotFound(): ReactNode {
  const isSignedIn = useIsSignedIn();
  const signInPath = useAuthPath('signin');
  const description = isSignedIn
    ? 'Cet événement n’existe pas, ou votre compte n’y a pas accès.'
    : 'Cet événement n’existe pas, ou il faut se connecter pour le voir.';
  return (
    <EmptyState icon={SearchX} titleAs="h1" title={TITLE} description={description}>
      <PageTitle>{TITLE}</PageTitle>
      {!isSignedIn && <ButtonLink to={signInPath}>Se connecter</ButtonLink>}
      <ButtonLink to="/events" variant="outline">
        Voir tous les événements
      </ButtonLink>
    </EmptyState>
  );
}
