import { useApolloClient } from '@apollo/client/react';
import { useCallback } from 'react';
import { RefreshRegisterPanelDocument } from './seat-changes.generated';

/** Asks for the panel alone: when registration opens, everyone asks at once. */
export function useRefreshPanel(id: string): () => Promise<unknown> {
  const client = useApolloClient();
  return useCallback(
    () =>
      client.query({ query: RefreshRegisterPanelDocument, variables: { id }, fetchPolicy: 'network-only' }),
    [client, id],
  );
}
