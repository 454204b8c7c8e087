import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollWhile } from '../../../../shared/api/use-poll-while';
import { EmptyState } from '../../../../shared/feedback/empty-state';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { ButtonLink } from '../../../../shared/layout/button-link';
import { ServerPagedList, usePaging } from '../../../../shared/lists/server-paged-list';
import { useProposalListQuery } from './proposal-list.generated';
import { ProposalOrigin } from './proposal-origin';
import { ProposalRow } from './proposal-row';

export function ProposalList({ eventId }: { eventId: string }): ReactNode {
  const paging = usePaging();
  const query = useProposalListQuery({ variables: { eventId, ...paging.variables } });
  usePollWhile(query, query.data?.proposals.items.some(({ status }) => status === 'RUNNING') ?? false);
  const empty = (
    <EmptyState
      icon={Feather}
      title="Aucune proposition"
      description="Demandez un univers, des personnages ou une intrigue depuis l’onglet Ultimate AI."
    >
      <ButtonLink to={`/events/${eventId}?tab=ultimate-ai`}>Ouvrir Ultimate AI</ButtonLink>
    </EmptyState>
  );
  return (
    <QueryResult query={query}>
      {({ proposals }) => (
        <ServerPagedList label="Propositions" page={proposals} paging={paging} empty={empty}>
          {(proposal) => (
            <ProposalRow eventId={eventId} proposal={proposal}>
              <ProposalOrigin proposal={proposal} />
            </ProposalRow>
          )}
        </ServerPagedList>
      )}
    </QueryResult>
  );
}
