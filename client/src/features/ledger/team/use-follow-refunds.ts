import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import { refreshScreen } from '../../../shared/api/refresh-screen';

const INTERVAL_MS = 3000;
// A bank can take days. Once nothing moves any more, the page's own slower poll is enough.
const ROUNDS = 20;

/** Keeps the whole screen fresh while refunds leave in the background. */
export function useFollowRefunds(refundingCents: number): void {
  const client = useApolloClient();
  useEffect(() => {
    if (refundingCents === 0) return;
    let rounds = 0;
    const timer = setInterval(() => {
      if (document.hidden) return;
      void refreshScreen(client);
      if (++rounds === ROUNDS) clearInterval(timer);
    }, INTERVAL_MS);
    return () => clearInterval(timer);
  }, [client, refundingCents]);
}
