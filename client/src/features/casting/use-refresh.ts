import { useApolloClient } from '@apollo/client/react';
import { refreshScreen } from '../../shared/api/refresh-screen';

export function useRefresh(): () => Promise<unknown> {
  const client = useApolloClient();
  return () => refreshScreen(client);
}
