// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventHistoryQueryVariables = Exact<{
  eventId: string;
  page: number;
  limit: number;
}>;


export type EventHistoryQuery = { eventHistory: { __typename: 'EventChangePage', total: number, items: Array<{ __typename: 'EventChange', id: string, createdAt: string, summary: string, actor: { __typename: 'User', id: string, displayName: string } | null, fields: Array<{ __typename: 'FieldChange', label: string, before: string | null, after: string | null }> }> } };

export type ChangeCardFragment = { __typename: 'EventChange', id: string, createdAt: string, summary: string, actor: { __typename: 'User', id: string, displayName: string } | null, fields: Array<{ __typename: 'FieldChange', label: string, before: string | null, after: string | null }> };

export const ChangeCardFragmentDoc = gql`
    fragment ChangeCard on EventChange {
  id
  createdAt
  summary
  actor {
    id
    displayName
  }
  fields {
    label
    before
    after
  }
}
    `;
export const EventHistoryDocument = gql`
    query EventHistory($eventId: ID!, $page: Int!, $limit: Int!) {
  eventHistory(eventId: $eventId, page: $page, limit: $limit) {
    total
    items {
      ...ChangeCard
    }
  }
}
    ${ChangeCardFragmentDoc}`;

/**
 * __useEventHistoryQuery__
 *
 * To run a query within a React component, call `useEventHistoryQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventHistoryQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventHistoryQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useEventHistoryQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EventHistoryQuery, EventHistoryQueryVariables> & ({ variables: EventHistoryQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventHistoryQuery, EventHistoryQueryVariables>(EventHistoryDocument, options);
      }
export function useEventHistoryLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventHistoryQuery, EventHistoryQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventHistoryQuery, EventHistoryQueryVariables>(EventHistoryDocument, options);
        }
// @ts-ignore
export function useEventHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventHistoryQuery, EventHistoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventHistoryQuery, EventHistoryQueryVariables>;
export function useEventHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventHistoryQuery, EventHistoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventHistoryQuery | undefined, EventHistoryQueryVariables>;
export function useEventHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventHistoryQuery, EventHistoryQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventHistoryQuery, EventHistoryQueryVariables>(EventHistoryDocument, options);
        }
export type EventHistoryQueryHookResult = ReturnType<typeof useEventHistoryQuery>;
export type EventHistoryLazyQueryHookResult = ReturnType<typeof useEventHistoryLazyQuery>;
export type EventHistorySuspenseQueryHookResult = ReturnType<typeof useEventHistorySuspenseQuery>;