import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatPrice } from '../../shared/format/money';
import { StatusBadge } from '../../shared/layout/status-badge';
import { describeRegistration } from '../../shared/registration-status';
import { useViewerId } from '../../shared/session/use-viewer-id';
import { describeHold } from './describe-hold';
import { LotteryResult } from './lottery-result';
import type { LotteryResultFragment } from './lottery-result.generated';
import type { MyRegistrationFragment, RegisterPanelFragment } from './register-panel.generated';

interface Props {
  registration: MyRegistrationFragment;
  event: (LotteryResultFragment & Pick<RegisterPanelFragment, 'displayStatus'>) | null;
  /** For a page that tells of the hold elsewhere. */
  hidesHold?: boolean;
}

/** Where a registration stands, in words that suit the viewer's own as well as their child's. */
export function StandingSummary({ registration, event, hidesHold }: Props): ReactNode {
  const { user, tier, holdUntil, priceCents } = registration;
  const isOwn = user.id === useViewerId();
  return (
    <>
      <Flex gap="2" align="center" wrap="wrap" aria-live="polite">
        <StatusBadge {...describeRegistration(registration)} />
        {event?.displayStatus === 'CANCELLED' && <StatusBadge label="Événement annulé" color="red" />}
        {event?.displayStatus === 'COMPLETED' && <StatusBadge label="Terminé" color="gray" />}
        {priceCents !== null && (
          <Text ms="auto" fontWeight="bold">
            {formatPrice(priceCents)}
          </Text>
        )}
      </Flex>
      {tier && <Text textStyle="sm">Tarif&nbsp;: {tier.name}</Text>}
      {event && holdUntil && !hidesHold && (
        <Text textStyle="sm">{describeHold(holdUntil, event.timeZone, isOwn)}</Text>
      )}
      {event && <LotteryResult event={event} rank={registration.lotteryRank} />}
    </>
  );
}
