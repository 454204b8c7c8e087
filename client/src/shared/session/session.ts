import { ApolloClient, HttpLink, InMemoryCache, type TypedDocumentNode } from '@apollo/client';
import { useSyncExternalStore } from 'react';
import { watchedFetch, within } from '../offline/connection';
import { readNote, writeNote } from '../offline/device';
import { createSession, userIdOf, type SessionState } from './create-session';
import { RefreshSessionDocument, SignOutDocument, type RefreshSessionMutation } from './session.generated';

/** For what rests on the cookie or on credentials alone: an expired token would fail the request. */
export const cookieClient = new ApolloClient({
  link: new HttpLink({ fetch: watchedFetch((...request) => fetch(...request)) }),
  cache: new InMemoryCache(),
});

const mutation: TypedDocumentNode<RefreshSessionMutation, Record<string, never>> = RefreshSessionDocument;

export async function endSession(): Promise<void> {
  await cookieClient.mutate({ mutation: SignOutDocument, context: within(10) });
  writeNote('signing-out', null);
}

export const session = createSession(async () => {
  // Someone signed out with no network, and their cookie is still there.
  if (readNote('signing-out')) await endSession();
  const { data } = await cookieClient.mutate({
    mutation,
    fetchPolicy: 'no-cache',
    context: within(30),
  });
  return readNote('signing-out') ? null : (data?.refreshSession ?? null);
});

export function useSessionState(): SessionState {
  return useSyncExternalStore(session.subscribe, session.getState);
}

/** Still true while an expired session waits to be resumed. */
export function useIsSignedIn(): boolean {
  return userIdOf(useSessionState()) !== null;
}
