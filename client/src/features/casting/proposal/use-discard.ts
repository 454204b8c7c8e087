import { useChosenProposal } from '../use-chosen-proposal';
import { useDiscardCastMutation } from './proposal.generated';

export function useDiscard(id: string): () => Promise<void> {
  const [discard] = useDiscardCastMutation({ variables: { id } });
  const [, choose] = useChosenProposal();
  return async () => {
    await discard();
    choose('');
  };
}
