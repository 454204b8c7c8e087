import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollWhile } from '../../../shared/api/use-poll-while';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { GenerationRow } from '../generations/generation-row';
import { Balance } from './balance';
import { useMyCreditsQuery } from './my-credits.generated';

export function MyCredits(): ReactNode {
  const query = useMyCreditsQuery();
  usePollWhile(query, query.data?.myGenerations.some(({ outcome }) => outcome === 'RUNNING') ?? false);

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
