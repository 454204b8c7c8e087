import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { keepShell } from '../../features/offline/keep-shell';
import { isUnsent, readArrivals } from '../../shared/offline/arrivals';
import { claimDevice } from '../../shared/offline/claim-device';
import { isDown } from '../../shared/offline/connection';
import { readNote } from '../../shared/offline/device';
import { isRefreshAsked, shell } from '../../shared/offline/keeping';
import { useNote } from '../../shared/offline/use-note';
import { useStore } from '../../shared/use-store';

const EVERY_MS = 60_000;
const WHILE_DOWN_MS = 15_000;

let isRunning = false;
/** The round that was asked for during another. */
let next: (() => void) | undefined;

async function round(client: ApolloClient): Promise<void> {
  if (readArrivals().some(isUnsent))
    await (await import('../../features/check-in/noted-arrivals')).sendNotedArrivals(client);
  // Copies that are already there must follow their reader's access, even with no service worker.
  if (!(await keepShell()) && !readNote('owner')) return;
  if (claimDevice()) await (await import('./sync-copies')).syncCopies(client);
  else if (!readNote('owner') && !readNote('signing-out')) shell.set('full');
}

function keep(client: ApolloClient): void {
  if (isRunning) {
    next = () => keep(client);
    return;
  }
  isRunning = true;
  void round(client)
    // The next round tries again, and each copy tells its own state.
    .catch(() => undefined)
    .then(() => {
      const asked = next;
      next = undefined;
      isRunning = false;
      if (asked) asked();
      else isRefreshAsked.set(false);
    });
}

/** For as long as someone is signed in: sends what was noted offline, and keeps their copies true. */
export default function Keeper(): null {
  const client = useApolloClient();
  const { pathname } = useLocation();
  const hasNoNetwork = useStore(isDown);
  const unsent = readArrivals(useNote('arrivals')).filter(isUnsent).length;
  const isCached = useStore(shell) === 'cached';

  useEffect(() => keep(client), [client, pathname, hasNoNetwork, unsent, isCached]);

  useEffect(() => {
    const run = (): void => {
      if (!document.hidden) keep(client);
    };
    const timer = setInterval(run, hasNoNetwork ? WHILE_DOWN_MS : EVERY_MS);
    const unsubscribe = isRefreshAsked.subscribe(() => isRefreshAsked.get() && keep(client));
    addEventListener('online', run);
    addEventListener('offline', run);
    document.addEventListener('visibilitychange', run);
    return () => {
      clearInterval(timer);
      unsubscribe();
      removeEventListener('online', run);
      removeEventListener('offline', run);
      document.removeEventListener('visibilitychange', run);
    };
  }, [client, hasNoNetwork]);

  return null;
}
