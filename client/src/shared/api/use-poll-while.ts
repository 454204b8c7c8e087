import { useEffect } from 'react';
import { usePollEvery } from './use-poll-every';

interface Polled {
  startPolling: (interval: number) => void;
  stopPolling: () => void;
}

/** `usePollEvery`, for a query whose own answer tells whether the work that it follows is still under way. */
export function usePollWhile({ startPolling, stopPolling }: Polled, isUnderWay: boolean, seconds = 1): void {
  const { pollInterval } = usePollEvery(isUnderWay ? seconds : 0);
  useEffect(() => {
    if (pollInterval === 0) return;
    startPolling(pollInterval);
    return stopPolling;
  }, [pollInterval, startPolling, stopPolling]);
}
