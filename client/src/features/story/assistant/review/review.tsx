import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../../shared/feedback/empty-state';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { ButtonLink } from '../../../../shared/layout/button-link';
import { StoryCast } from '../../editor/story-cast';
import { ReviewDesk } from './review-desk';
import { useProposalReviewQuery } from './review.generated';

interface Props {
  eventId: string;
  id: string;
  wayBack: string;
  /** False when the writing stopped short. */
  isWhole: boolean;
}

export function Review({ eventId, id, wayBack, isWhole }: Props): ReactNode {
  // The cache may hold the items of before a resumption.
  const query = useProposalReviewQuery({ variables: { id }, fetchPolicy: 'network-only' });
  const nothing = isWhole && (
    <EmptyState
      icon={Feather}
      title="Rien à proposer"
      description="Cette demande n’a donné aucun élément à relire. L’histoire n’a pas changé."
    >
      <ButtonLink to={wayBack}>Revenir à l’histoire</ButtonLink>
    </EmptyState>
  );
  return (
    <QueryResult query={query} loadingLabel="Ouverture de la proposition…">
      {({ proposal }) =>
        proposal.items.length === 0 ? (
          nothing
        ) : (
          <StoryCast eventId={eventId} newcomers={proposal.characters}>
            <ReviewDesk eventId={eventId} proposal={proposal} wayBack={wayBack} reread={query.refetch} />
          </StoryCast>
        )
      }
    </QueryResult>
  );
}
