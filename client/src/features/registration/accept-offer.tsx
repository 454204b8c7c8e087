import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { useAcceptSeatOfferMutation } from './seat-changes.generated';

export function AcceptOffer({ registrationId }: { registrationId: string }): ReactNode {
  const [acceptSeatOffer] = useAcceptSeatOfferMutation();
  const accept = useAction(() => acceptSeatOffer({ variables: { id: registrationId } }));
  return (
    <>
      <FailureNotice failure={accept.failure} />
      <Button loading={accept.isRunning} loadingText="Confirmation…" onClick={accept.run}>
        Accepter la place
      </Button>
    </>
  );
}
