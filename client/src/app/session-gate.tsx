import { ApolloProvider } from '@apollo/client/react';
import { Center } from '@chakra-ui/react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { createApiClient } from '../shared/api/create-api-client';
import { ErrorState } from '../shared/feedback/error-state';
import { Gradually } from '../shared/feedback/gradually';
import { LoadingState } from '../shared/feedback/loading-state';
import { isCopyShown } from '../shared/offline/connection';
import { userIdOf } from '../shared/session/create-session';
import { session, useSessionState } from '../shared/session/session';
import { useStore } from '../shared/use-store';
import { optional } from './optional';

const Keeper = lazy(() => optional(import('./offline/keeper')));
const Reader = lazy(() => import('./offline/reader'));
const SessionExpiredDialog = lazy(async () => ({
  default: (await import('../features/auth/session-expired-dialog')).SessionExpiredDialog,
}));

/** Waits to know who is there. Each user gets their own cache and screens, so nothing passes to the next. */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const state = useSessionState();
  const showsCopy = useStore(isCopyShown);
  const isKnown = state.status !== 'loading' && state.status !== 'failed';
  const waiting = (
    <Center as="main" minH="dvh" p="4">
      {state.status === 'failed' ? (
        <ErrorState error={state.error} onRetry={() => void session.restore()} />
      ) : (
        <LoadingState />
      )}
    </Center>
  );
  return (
    <>
      {showsCopy ? (
        <Suspense fallback={<LoadingState />}>
          <Reader />
        </Suspense>
      ) : (
        !isKnown && waiting
      )}
      {isKnown && (
        <ApiProvider key={userIdOf(state)}>
          {!showsCopy && <Gradually>{children}</Gradually>}
          <Suspense>{state.status === 'expired' && <SessionExpiredDialog />}</Suspense>
          <Suspense>{state.status === 'signed-in' && <Keeper />}</Suspense>
        </ApiProvider>
      )}
    </>
  );
}

function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(() => createApiClient(session));
  return <ApolloProvider client={client}>{children}</ApolloProvider>;
}
