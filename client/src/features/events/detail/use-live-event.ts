import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import {
  EventRevisionDocument,
  type EventRevisionQuery,
  type EventRevisionQueryVariables,
} from './use-live-event.generated';

const POLL_INTERVAL_MS = 30_000;

const query: TypedDocumentNode<EventRevisionQuery, EventRevisionQueryVariables> = EventRevisionDocument;

/** Refetches what is on screen when the event has moved past the revision shown, and only then. */
export function useLiveEvent(id: string, shownRevision: number): void {
  const client = useApolloClient();

  useEffect(() => {
    async function catchUp(): Promise<void> {
      // Kept out of the cache: the revision shown must only move along with the data.
      const { data } = await client.query({
        query,
        variables: { id },
        fetchPolicy: 'no-cache',
      });
      if (data?.event?.revision !== shownRevision) await client.refetchQueries({ include: 'active' });
    }

    function poll(): void {
      // A poll that fails is made up for by the next.
      if (!document.hidden) catchUp().catch(() => undefined);
    }

    const timer = setInterval(poll, POLL_INTERVAL_MS);
    document.addEventListener('visibilitychange', poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', poll);
    };
  }, [client, id, shownRevision]);
}
