import { useApolloClient } from '@apollo/client/react';

/** Reads the board again. A failure shows through its queries. */
export function useRefresh(): () => Promise<unknown> {
  const client = useApolloClient();
  return () => client.refetchQueries({ include: 'active' }).catch(() => undefined);
}
