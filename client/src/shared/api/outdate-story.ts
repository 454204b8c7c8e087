import type { ApolloCache } from '@apollo/client';

/** The queries that reach a part of the story without naming its event. */
const BY_OWN_ID = ['character', 'intrigue'];

/** A proposal can change any part of an event: no screen may then open on what the cache knew of it. */
export function outdateStory(cache: ApolloCache, eventId: string): void {
  // Its id stays, or the lists that hold it would show without it.
  cache.modify({
    id: cache.identify({ __typename: 'Event', id: eventId }),
    fields: (value: unknown, { fieldName, DELETE }) =>
      ['__typename', 'id'].includes(fieldName) ? value : DELETE,
  });
  cache.modify({
    fields: (value: unknown, { fieldName, storeFieldName, DELETE }) =>
      storeFieldName.includes(eventId) || BY_OWN_ID.includes(fieldName) ? DELETE : value,
  });
}
