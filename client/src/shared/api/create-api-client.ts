import { ApolloClient, ApolloLink, HttpLink, ServerError } from '@apollo/client';
import { RetryLink } from '@apollo/client/link/retry';
import { OperationTypeNode } from 'graphql';
import { isLate, watchedFetch } from '../offline/connection';
import type { Session } from '../session/create-session';
import { authenticatedFetch } from './authenticated-fetch';
import { createCache } from './create-cache';
import { shareReads } from './share-reads';

/** A mutation that lost its answer may have run, so only queries are tried again. */
const retryQueries = new RetryLink({
  attempts: {
    max: 3,
    retryIf: (error, { operationType }) =>
      operationType === OperationTypeNode.QUERY &&
      !isLate(error) &&
      !(ServerError.is(error) && error.statusCode < 500),
  },
});

export function createApiClient(session: Session, send: typeof fetch = fetch): ApolloClient {
  return new ApolloClient({
    link: ApolloLink.from([
      shareReads(),
      retryQueries,
      new HttpLink({ fetch: authenticatedFetch(session, watchedFetch(send)) }),
    ]),
    queryDeduplication: false,
    cache: createCache(),
    defaultOptions: {
      watchQuery: {
        // A screen shows the cache at once and refreshes behind it, then follows the cache.
        fetchPolicy: 'cache-and-network',
        nextFetchPolicy: 'cache-first',
        skipPollAttempt: () => document.hidden,
      },
    },
  });
}
