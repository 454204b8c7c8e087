import { ApolloProvider } from '@apollo/client/react';
import { Center } from '@chakra-ui/react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { createApiClient } from '../shared/api/create-api-client';
import { ErrorState } from '../shared/feedback/error-state';
import { LoadingState } from '../shared/feedback/loading-state';
import { userIdOf } from '../shared/session/create-session';
import { session, useSessionState } from '../shared/session/session';

const SessionExpiredDialog = lazy(async () => ({
  default: (await import('../features/auth/session-expired-dialog')).SessionExpiredDialog,
}));

/** Waits to know who is there. Each user gets their own cache and screens, so nothing passes to the next. */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const state = useSessionState();
  if (state.status !== 'loading' && state.status !== 'failed') {
    return (
      <ApiProvider key={userIdOf(state)}>
        {children}
        <Suspense>{state.status === 'expired' && <SessionExpiredDialog />}</Suspense>
      </ApiProvider>
    );
  }
  return (
    <Center as="main" minH="dvh" p="4">
      {state.status === 'failed' ? (
        <ErrorState error={state.error} onRetry={() => void session.restore()} />
      ) : (
        <LoadingState />
      )}
    </Center>
  );
}

function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(() => createApiClient(session));
  return <ApolloProvider client={client}>{children}</ApolloProvider>;
}
