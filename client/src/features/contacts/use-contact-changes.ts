import { toast } from '../../shared/feedback/toasts';
import type { PersonFragment } from './person.generated';
import {
  useAcceptContactMutation,
  useBlockUserMutation,
  useRemoveContactMutation,
  useRequestContactMutation,
  useUnblockUserMutation,
} from './use-contact-changes.generated';

type Change = 'request' | 'withdraw' | 'accept' | 'decline' | 'remove' | 'block' | 'unblock';

/** Each change moves the person from one list to another, and says so. */
export function useContactChanges({ id, displayName }: PersonFragment): Record<Change, () => Promise<void>> {
  // Answering a request also clears its notification.
  const options = { refetchQueries: 'active' as const };
  const [request] = useRequestContactMutation(options);
  const [accept] = useAcceptContactMutation(options);
  const [remove] = useRemoveContactMutation(options);
  const [block] = useBlockUserMutation(options);
  const [unblock] = useUnblockUserMutation(options);

  const change =
    (mutate: (options: { variables: { userId: string } }) => Promise<unknown>, outcome: string) =>
    async (): Promise<void> => {
      await mutate({ variables: { userId: id } });
      toast(outcome);
    };

  return {
    request: change(request, `Demande envoyée à ${displayName}.`),
    withdraw: change(remove, 'Demande retirée.'),
    accept: change(accept, `${displayName} fait partie de vos contacts.`),
    decline: change(remove, 'Demande refusée.'),
    remove: change(remove, `${displayName} ne fait plus partie de vos contacts.`),
    block: change(block, `Vous avez bloqué ${displayName}.`),
    unblock: change(unblock, `Vous avez débloqué ${displayName}.`),
  };
}
