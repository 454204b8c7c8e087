import { useChosenProposal } from '../use-chosen-proposal';
import { useDiscardCastMutation } from './proposal.generated';

export function useDiscard(id: string): () => Promise<void> {
  const [discard] = useDiscardCastMutation();
  const [, choose] = useChosenProposal();
  return async () => {
    await discard({ variables: { id } });
    choose('');
  };
}
