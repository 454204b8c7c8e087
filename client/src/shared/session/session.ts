import { ApolloClient, HttpLink, InMemoryCache, type TypedDocumentNode } from '@apollo/client';
import { useSyncExternalStore } from 'react';
import { createSession, type SessionState } from './create-session';
import { RefreshSessionDocument, type RefreshSessionMutation } from './session.generated';

// Refreshing rests on the cookie alone: an expired token sent with it would fail the request.
const cookieClient = new ApolloClient({ link: new HttpLink(), cache: new InMemoryCache() });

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

export function useIsSignedIn(): boolean {
  return useSessionState().status === 'signed-in';
}
