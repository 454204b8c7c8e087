import { useApolloClient } from '@apollo/client/react';

/** For a change whose answer does not lead to the event: any card that shows the completeness reads it again. */
export function useOutdateCompleteness(eventId: string): () => void {
  const { cache } = useApolloClient();
  return () => {
    cache.evict({ id: cache.identify({ __typename: 'Event', id: eventId }), fieldName: 'ultimateAIContent' });
  };
}
