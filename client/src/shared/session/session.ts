import { ApolloClient, HttpLink, InMemoryCache, type TypedDocumentNode } from '@apollo/client';
import { useSyncExternalStore } from 'react';
import { createSession, userIdOf, type SessionState } from './create-session';
import { RefreshSessionDocument, type RefreshSessionMutation } from './session.generated';

/** For what rests on the cookie or on credentials alone: an expired token would fail the request. */
export const cookieClient = new ApolloClient({ link: new HttpLink(), cache: new InMemoryCache() });

const mutation: TypedDocumentNode<RefreshSessionMutation, Record<string, never>> = RefreshSessionDocument;

export const session = createSession(async () => {
  const { data } = await cookieClient.mutate({
    mutation,
    fetchPolicy: 'no-cache',
  });
  return data?.refreshSession ?? null;
});

export function useSessionState(): SessionState {
  return useSyncExternalStore(session.subscribe, session.getState);
}

/** Still true while an expired session waits to be resumed. */
export function useIsSignedIn(): boolean {
  return userIdOf(useSessionState()) !== null;
}
