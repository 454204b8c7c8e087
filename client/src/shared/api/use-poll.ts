import { useEffect } from 'react';

interface Polled {
  startPolling: (interval: number) => void;
  stopPolling: () => void;
}

const INTERVAL_MS = 1000;

/** Asks a query again every second, for as long as something is being written. */
export function usePoll({ startPolling, stopPolling }: Polled, isWriting: boolean): void {
  useEffect(() => {
    if (!isWriting) return;
    startPolling(INTERVAL_MS);
    return stopPolling;
  }, [isWriting, startPolling, stopPolling]);
}
