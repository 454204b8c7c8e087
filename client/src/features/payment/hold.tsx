import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import { useViewerId } from '../../shared/session/use-viewer-id';
import type { Bill } from './bill';

export function Hold({ bill: { holdUntil, event, user, viewerCan } }: { bill: Bill }): ReactNode {
  const isOwn = user.id === useViewerId();
  if (!holdUntil) return null;
  if (!viewerCan.startCheckout && !viewerCan.payOffline) {
    return (
      <Notice status="warning" title="Le délai pour payer est écoulé.">
        La place va être libérée, sauf si un paiement a abouti entre-temps.
      </Notice>
    );
  }
  return (
    <Text textStyle="sm">
      {isOwn ? 'Votre place est réservée' : `La place est réservée pour ${user.firstName}`} jusqu’au{' '}
      <strong>{formatZonedMoment(holdUntil, event.timeZone)}</strong>. Sans paiement, elle sera ensuite
      libérée.
    </Text>
  );
}
