import type { ApolloCache, Reference } from '@apollo/client';

let last: Promise<unknown> | undefined;
let moves = 0;

/** As the server does: in the event's list that holds them, these items take the places that they share. */
function rearrange(cache: ApolloCache, eventId: string, ids: string[]): void {
  cache.modify({
    id: cache.identify({ __typename: 'Event', id: eventId }),
    fields(value: unknown, { isReference, readField }) {
      if (!Array.isArray(value) || !value.every(isReference)) return value;
      const rank = (item: Reference): number => ids.indexOf(readField<string>('id', item) ?? '');
      const moved = value.filter((item) => rank(item) >= 0).sort((a, b) => rank(a) - rank(b));
      return moved.length > 0 ? value.map((item) => (rank(item) >= 0 ? moved.shift() : item)) : value;
    },
  });
}

/** Shows a move at once, and sends it after the earlier ones. A failure takes back those that built on it. */
export function queueMove(
  cache: ApolloCache,
  eventId: string,
  ids: string[],
  send: (ids: string[]) => Promise<unknown>,
): Promise<unknown> {
  const layer = `move:${++moves}`;
  cache.recordOptimisticTransaction((optimistic) => rearrange(optimistic, eventId, ids), layer);
  const move = (last ?? Promise.resolve())
    .then(() => send(ids))
    .finally(() => {
      cache.removeOptimistic(layer);
      if (last === move) last = undefined;
    });
  last = move;
  return move;
}
