import { useApolloClient } from '@apollo/client/react';

/** Has the completeness read again by whoever shows it: who writes messages may not be allowed to ask for it. */
export function useOutdateCompleteness(eventId: string): () => void {
  const { cache } = useApolloClient();
  return () => {
    cache.evict({ id: cache.identify({ __typename: 'Event', id: eventId }), fieldName: 'ultimateAIContent' });
  };
}
