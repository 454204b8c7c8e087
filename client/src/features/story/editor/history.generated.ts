// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TextHistoryQueryVariables = Exact<{
  eventId: string;
  itemId: string;
  page: number;
  limit: number;
}>;


export type TextHistoryQuery = { event: { __typename: 'Event', id: string, timeZone: string } | null, textHistory: { __typename: 'TextRevisionPage', total: number, items: Array<{ __typename: 'TextRevision', id: string, field: string, label: string, text: string | null, previousText: string | null, savedAt: string, author: { __typename: 'User', id: string, displayName: string } }> } };

export type RevisionFragment = { __typename: 'TextRevision', id: string, field: string, label: string, text: string | null, previousText: string | null, savedAt: string, author: { __typename: 'User', id: string, displayName: string } };

export const RevisionFragmentDoc = gql`
    fragment Revision on TextRevision {
  id
  field
  label
  text
  previousText
  savedAt
  author {
    id
    displayName
  }
}
    `;
export const TextHistoryDocument = gql`
    query TextHistory($eventId: ID!, $itemId: ID!, $page: Int!, $limit: Int!) {
  event(id: $eventId) {
    id
    timeZone
  }
  textHistory(eventId: $eventId, itemId: $itemId, page: $page, limit: $limit) {
    total
    items {
      ...Revision
    }
  }
}
    ${RevisionFragmentDoc}`;

/**
 * __useTextHistoryQuery__
 *
 * To run a query within a React component, call `useTextHistoryQuery` and pass it any options that fit your needs.
 * When your component renders, `useTextHistoryQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTextHistoryQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      itemId: // value for 'itemId'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useTextHistoryQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TextHistoryQuery, TextHistoryQueryVariables> & ({ variables: TextHistoryQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TextHistoryQuery, TextHistoryQueryVariables>(TextHistoryDocument, options);
      }
export function useTextHistoryLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TextHistoryQuery, TextHistoryQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TextHistoryQuery, TextHistoryQueryVariables>(TextHistoryDocument, options);
        }
// @ts-ignore
export function useTextHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TextHistoryQuery, TextHistoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TextHistoryQuery, TextHistoryQueryVariables>;
export function useTextHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TextHistoryQuery, TextHistoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TextHistoryQuery | undefined, TextHistoryQueryVariables>;
export function useTextHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TextHistoryQuery, TextHistoryQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TextHistoryQuery, TextHistoryQueryVariables>(TextHistoryDocument, options);
        }
export type TextHistoryQueryHookResult = ReturnType<typeof useTextHistoryQuery>;
export type TextHistoryLazyQueryHookResult = ReturnType<typeof useTextHistoryLazyQuery>;
export type TextHistorySuspenseQueryHookResult = ReturnType<typeof useTextHistorySuspenseQuery>;