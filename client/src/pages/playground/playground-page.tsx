import { lazy, Suspense, type ReactNode } from 'react';
import { LoadingState } from '../../shared/feedback/loading-state';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { Page } from '../../shared/layout/page';
import { useViewerQuery } from '../../shared/session/viewer.generated';

// A chunk apart from the route's, so that the entry names none of its files.
const Playground = lazy(async () => ({
  default: (await import('../../features/playground/playground')).Playground,
}));

export default function PlaygroundPage(): ReactNode {
  // The first tab depends on the viewer's permissions.
  const viewer = useViewerQuery({ fetchPolicy: 'cache-first' });
  return (
    <Page
      title="Explorateur d’API"
      lead="Interrogez l’API GraphQL en votre nom, avec vos droits. Recharger la page ou se déconnecter efface vos requêtes."
    >
      <Notice status="info" title="Les mutations modifient les vraies données, sans confirmation.">
        Elles sont inscrites au journal d’audit comme depuis tout autre écran.
      </Notice>
      <QueryResult query={viewer}>
        {() => (
          <Suspense fallback={<LoadingState />}>
            <Playground />
          </Suspense>
        )}
      </QueryResult>
    </Page>
  );
}
