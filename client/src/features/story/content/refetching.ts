import type { DocumentNode } from 'graphql';

interface Options {
  refetchQueries: { query: DocumentNode; variables: { eventId: string } }[];
}

/** For a mutation whose item does not lead to its event: the event's lists are read again. */
export function refetching(query: DocumentNode, eventId: string): Options {
  return { refetchQueries: [{ query, variables: { eventId } }] };
}
