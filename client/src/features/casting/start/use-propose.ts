import { useChosenProposal } from '../use-chosen-proposal';
import { useRefresh } from '../use-refresh';
import { useProposeCastMutation, type ProposeCastMutationVariables } from './use-propose.generated';

/** Starts a proposal, and opens it. */
export function usePropose(
  eventId: string,
): (terms: Omit<ProposeCastMutationVariables, 'eventId'>) => Promise<void> {
  const [propose] = useProposeCastMutation();
  const [, choose] = useChosenProposal();
  const refresh = useRefresh();
  return async (terms) => {
    const { data } = await propose({ variables: { eventId, ...terms } }).finally(refresh);
    if (data) choose(String(data.proposeCast.number));
  };
}
