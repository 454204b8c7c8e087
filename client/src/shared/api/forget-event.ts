import type { ApolloCache } from '@apollo/client';

/**
 * Drops an event on which the viewer's rights have just changed, so that no screen opens on the old ones.
 * The screen being left is not told, or it would ask again for what is now denied.
 */
export function forgetEvent(cache: ApolloCache, id: string): void {
  cache.evict({ id: cache.identify({ __typename: 'Event', id }), broadcast: false });
}
