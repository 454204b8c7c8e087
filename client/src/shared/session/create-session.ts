import { createStore } from '../store';
import type { GrantFragment } from './session.generated';

const REFRESH_MARGIN_MS = 90_000;

export type SessionState =
  | { status: 'loading' | 'visitor' }
  | { status: 'failed'; error: unknown }
  // An expired session keeps its user, whose screens stay mounted while they sign in again.
  | { status: 'signed-in' | 'expired'; userId: string };

export interface Session {
  getState: () => SessionState;
  subscribe: (listener: () => void) => () => void;
  /** Finds out, when the page loads, who the refresh cookie belongs to. */
  restore: () => Promise<void>;
  /** Signs in with a grant, or out with null. */
  adopt: (grant: GrantFragment | null) => void;
  /**
   * A token fit to send, refreshed first if it is about to expire or is the one that was `refused`.
   * While the session is expired it waits: a visitor's answers would replace what is on screen.
   */
  getToken: (refused?: string) => Promise<string | null>;
}

/** Keeps the access token, in memory only, and renews it. */
export function createSession(requestGrant: () => Promise<GrantFragment | null>): Session {
  const state = createStore<SessionState>({ status: 'loading' });
  let token: { value: string; staleAt: number } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let refreshing: Promise<void> | null = null;

  function adopt(grant: GrantFragment | null): void {
    clearTimeout(timer);
    token = null;
    if (grant) {
      const lifetime = grant.expiresInSeconds * 1000;
      const freshFor = Math.max(lifetime - REFRESH_MARGIN_MS, lifetime / 2);
      token = { value: grant.accessToken, staleAt: Date.now() + freshFor };
      // If this one fails, the next request tries again and reports it.
      timer = setTimeout(() => void refresh().catch(() => undefined), freshFor);
    }
    state.set(grant ? { status: 'signed-in', userId: grant.user.id } : { status: 'visitor' });
  }

  function expire(userId: string): void {
    clearTimeout(timer);
    token = null;
    state.set({ status: 'expired', userId });
  }

  function nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const unsubscribe = state.subscribe(() => {
        unsubscribe();
        resolve();
      });
    });
  }

  function refresh(): Promise<void> {
    const startedWith = token;
    refreshing ??= requestGrant()
      .then((grant) => {
        // A late answer must not undo a sign-in or a sign-out.
        if (token !== startedWith) return;
        const userId = userIdOf(state.get());
        if (!grant && userId) expire(userId);
        else adopt(grant);
      })
      .finally(() => (refreshing = null));
    return refreshing;
  }

  return {
    getState: state.get,
    subscribe: state.subscribe,
    adopt,
    async restore() {
      state.set({ status: 'loading' });
      await refresh().catch((error: unknown) => state.set({ status: 'failed', error }));
    },
    async getToken(refused) {
      // Phones freeze timers in the background, so the clock is checked here too.
      if (token && (token.value === refused || Date.now() >= token.staleAt)) await refresh();
      if (state.get().status === 'expired') await nextChange();
      return token?.value ?? null;
    },
  };
}

export function userIdOf(state: SessionState): string | null {
  return 'userId' in state ? state.userId : null;
}
