import type { ApolloCache } from '@apollo/client';

/** Drops an erased person, so that no screen opens on them. The screen being left is not told. */
export function forgetUser(cache: ApolloCache, id: string): void {
  cache.evict({ id: cache.identify({ __typename: 'ManagedUser', id }), broadcast: false });
}
