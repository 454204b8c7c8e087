import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Bill } from './bill';
import { OfflineDetails } from './offline-details';
import { PayOffline } from './pay-offline';
import { PayOnline } from './pay-online';
import type { PaymentCheck } from './use-payment-check';

export function WaysToPay({ bill, check }: { bill: Bill; check: PaymentCheck }): ReactNode {
  const { viewerCan, isHeld, hasOpenCheckout } = bill;
  const payOffline = viewerCan.payOffline && <PayOffline bill={bill} />;
  return (
    <>
      {viewerCan.startCheckout ? <PayOnline bill={bill}>{payOffline}</PayOnline> : payOffline}
      {hasOpenCheckout && viewerCan.checkPayments && !check.failure && (
        <Button variant="ghost" alignSelf={{ md: 'start' }} onClick={check.run}>
          J’ai déjà payé&nbsp;: vérifier
        </Button>
      )}
      {!isHeld && <OfflineDetails bill={bill} />}
    </>
  );
}
