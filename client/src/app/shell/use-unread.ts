import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useIsSignedIn } from '../../shared/session/session';
import { ShellUnreadDocument, useShellUnreadQuery } from './unread.generated';

const REFRESH_MS = 60_000;

/** Follows the cache, which `useUnreadRefresh` fills and reading a message updates. */
export function useUnreadCount(): number | undefined {
  const unread = useShellUnreadQuery({ fetchPolicy: 'cache-only', nextFetchPolicy: 'cache-only' }).data
    ?.unread;
  return unread && unread.notifications + unread.announcements + unread.conversations;
}

/** Counts again on each page, on coming back to the tab, and every minute while it is visible. */
export function useUnreadRefresh(): void {
  const client = useApolloClient();
  const isSignedIn = useIsSignedIn();
  const { pathname } = useLocation();

  useEffect(() => {
    if (!isSignedIn) return undefined;
    function refresh(): void {
      if (document.hidden) return;
      // On a failure the last count stays, until the next attempt.
      client.query({ query: ShellUnreadDocument, fetchPolicy: 'network-only' }).catch(() => undefined);
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [client, isSignedIn, pathname]);
}
