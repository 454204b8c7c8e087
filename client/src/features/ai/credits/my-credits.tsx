import { Sparkles } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { GenerationRow } from '../generations/generation-row';
import { Balance } from './balance';
import { useMyCreditsQuery } from './my-credits.generated';

const POLL_MS = 5000;

export function MyCredits(): ReactNode {
  const query = useMyCreditsQuery({ skipPollAttempt: () => document.hidden });
  const { startPolling, stopPolling } = query;
  const isRunning = query.data?.myGenerations.some(({ outcome }) => outcome === 'RUNNING');
  useEffect(() => {
    if (!isRunning) return undefined;
    startPolling(POLL_MS);
    return stopPolling;
  }, [isRunning, startPolling, stopPolling]);

  const empty = (
    <EmptyState
      icon={Sparkles}
      title="Aucune génération pour le moment"
      description="Ouvrez l’onglet Ultimate AI d’un événement que vous organisez pour demander une première proposition."
    >
      <ButtonLink to="/user/events" variant="outline">
        Choisir un événement
      </ButtonLink>
    </EmptyState>
  );
  return (
    <QueryResult query={query}>
      {({ aiEngine, myAiCredits, myGenerations }) => (
        <>
          <Balance credits={myAiCredits} engine={aiEngine.label} />
          <Section title="Mes dernières générations">
            <PagedList label="Générations" items={myGenerations} empty={empty}>
              {(generation) => <GenerationRow generation={generation} />}
            </PagedList>
          </Section>
        </>
      )}
    </QueryResult>
  );
}
