import { useNavigate } from 'react-router-dom';
import { forgetEvent } from '../../shared/api/forget-event';
import { toast } from '../../shared/feedback/toasts';
import {
  useAcceptClaimMutation,
  useDeclineClaimMutation,
  useForwardClaimMutation,
  type AcceptClaimMutationVariables,
  type ClaimCardFragment,
} from './claims.generated';

export interface ClaimAnswers {
  accept: (as: Omit<AcceptClaimMutationVariables, 'id'>) => Promise<void>;
  forward: (email: string) => Promise<void>;
  decline: () => Promise<void>;
}

export function useClaimAnswers(claim: ClaimCardFragment): ClaimAnswers {
  const { id } = claim;
  const navigate = useNavigate();
  const [acceptClaim, { client }] = useAcceptClaimMutation();
  const [forwardClaim] = useForwardClaimMutation();
  const [declineClaim] = useDeclineClaimMutation();
  const { cache } = client;

  function dismiss(outcome: string): void {
    cache.evict({ id: cache.identify(claim) });
    toast(outcome);
  }

  return {
    async accept(as) {
      const { data } = await acceptClaim({ variables: { id, ...as } });
      if (!data) return;
      const { id: registrationId, event, sheets } = data.acceptClaim;
      if (event) forgetEvent(cache, event.id);
      // With a sheet waiting, it is the sheet's mail that led here.
      await navigate(
        event && sheets?.length
          ? `/events/${event.id}/sheet?registration=${registrationId}`
          : `/registrations/${registrationId}`,
      );
      dismiss('Inscription rattachée à votre compte');
    },
    forward: (email) =>
      forwardClaim({ variables: { id, email } }).then(() => dismiss('Invitation transmise')),
    decline: () => declineClaim({ variables: { id } }).then(() => dismiss('Invitation déclinée')),
  };
}
