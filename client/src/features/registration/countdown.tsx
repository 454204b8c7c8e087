import { Box, Flex, Text } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { toFailure, type Failure } from '../../shared/api/failure';
import { FailureNotice } from '../../shared/feedback/notice';
import type { RegisterPanelFragment } from './register-panel.generated';
import { splitDuration } from './split-duration';
import { useRefreshPanel } from './use-refresh-panel';
import { useSecondsLeft } from './use-seconds-left';

const RETRY_MS = 2000;

interface Props {
  event: RegisterPanelFragment;
  /** On the device's clock, however wrong it is: the server only gave a duration. */
  endsAt: number;
}

export default function Countdown({ event, endsAt }: Props): ReactNode {
  const secondsLeft = useSecondsLeft(endsAt);
  if (secondsLeft === 0) return <Unlocking eventId={event.id} />;
  const opensAtOnce = event.tiers.every(
    ({ quota, closedReason }) => quota === 0 || closedReason === event.closedReason,
  );
  return (
    // The panel around it is a live region, which would read out every second.
    <Box role="timer" aria-live="off" p="3" bg="bg.muted" rounded="l2" textAlign="center">
      <Text textStyle="sm" color="fg.muted">
        {opensAtOnce ? 'Ouverture dans' : 'Le prochain tarif ouvre dans'}
      </Text>
      <Flex justify="center" gap="3" textStyle="sm">
        {splitDuration(secondsLeft).map(([quantity, unit]) => (
          <span key={unit}>
            <Text as="span" textStyle="2xl" fontWeight="semibold" fontVariantNumeric="tabular-nums">
              {quantity}
            </Text>
            &nbsp;{unit}
          </span>
        ))}
      </Flex>
    </Box>
  );
}

/** Asks until the server says that registration is open, which takes this off the screen. */
function Unlocking({ eventId }: { eventId: string }): ReactNode {
  const refresh = useRefreshPanel(eventId);
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    const ask = (): void => void refresh().catch((error: unknown) => setFailure(toFailure(error)));
    ask();
    const timer = setInterval(ask, RETRY_MS);
    return () => clearInterval(timer);
  }, [refresh]);
  return failure ? (
    <FailureNotice failure={failure} />
  ) : (
    <Text fontWeight="semibold">Ouverture en cours…</Text>
  );
}
