// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type StorySummaryQueryVariables = Exact<{
  eventId: string;
  readsMessages: boolean;
}>;


export type StorySummaryQuery = { event: { __typename: 'Event', id: string, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null }, characters: Array<{ __typename: 'Character', id: string }>, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, communications?: Array<{ __typename: 'Communication', id: string }> | null } | null };


export const StorySummaryDocument = gql`
    query StorySummary($eventId: ID!, $readsMessages: Boolean!) {
  event(id: $eventId) {
    id
    ultimateAIContent {
      enrichmentScore
    }
    characters {
      id
    }
    intrigues {
      id
    }
    communications @include(if: $readsMessages) {
      id
    }
  }
}
    `;

/**
 * __useStorySummaryQuery__
 *
 * To run a query within a React component, call `useStorySummaryQuery` and pass it any options that fit your needs.
 * When your component renders, `useStorySummaryQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useStorySummaryQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      readsMessages: // value for 'readsMessages'
 *   },
 * });
 */
export function useStorySummaryQuery(baseOptions: ApolloReactHooks.QueryHookOptions<StorySummaryQuery, StorySummaryQueryVariables> & ({ variables: StorySummaryQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<StorySummaryQuery, StorySummaryQueryVariables>(StorySummaryDocument, options);
      }
export function useStorySummaryLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<StorySummaryQuery, StorySummaryQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<StorySummaryQuery, StorySummaryQueryVariables>(StorySummaryDocument, options);
        }
// @ts-ignore
export function useStorySummarySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<StorySummaryQuery, StorySummaryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StorySummaryQuery, StorySummaryQueryVariables>;
export function useStorySummarySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StorySummaryQuery, StorySummaryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StorySummaryQuery | undefined, StorySummaryQueryVariables>;
export function useStorySummarySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StorySummaryQuery, StorySummaryQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<StorySummaryQuery, StorySummaryQueryVariables>(StorySummaryDocument, options);
        }
export type StorySummaryQueryHookResult = ReturnType<typeof useStorySummaryQuery>;
export type StorySummaryLazyQueryHookResult = ReturnType<typeof useStorySummaryLazyQuery>;
export type StorySummarySuspenseQueryHookResult = ReturnType<typeof useStorySummarySuspenseQuery>;