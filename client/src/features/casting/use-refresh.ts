import { useApolloClient } from '@apollo/client/react';

/** For the board's queries: a refresh must not share the answer of a read that began before the change. */
export const UNSHARED = { context: { queryDeduplication: false } };

/** Reads the board again. A failure shows through its queries. */
export function useRefresh(): () => Promise<unknown> {
  const client = useApolloClient();
  return () => client.refetchQueries({ include: 'active' }).catch(() => undefined);
}
