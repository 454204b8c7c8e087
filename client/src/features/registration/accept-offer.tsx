import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { useAcceptSeatOfferMutation } from './seat-changes.generated';
import { useGoPay } from './use-go-pay';

export function AcceptOffer({ registrationId }: { registrationId: string }): ReactNode {
  const [acceptSeatOffer] = useAcceptSeatOfferMutation();
  const goPay = useGoPay();
  const accept = useAction(async () => {
    const { data } = await acceptSeatOffer({ variables: { id: registrationId } });
    goPay(data?.acceptSeatOffer);
  });
  return (
    <>
      <FailureNotice failure={accept.failure} />
      <Button loading={accept.isRunning} loadingText="Confirmation…" onClick={accept.run}>
        Accepter la place
      </Button>
    </>
  );
}
