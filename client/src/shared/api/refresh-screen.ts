import type { ApolloClient } from '@apollo/client';

/** Reads again all that is on screen. A failure shows through its own query. */
export function refreshScreen(client: ApolloClient): Promise<unknown> {
  return client.refetchQueries({ include: 'active' }).catch(() => undefined);
}
