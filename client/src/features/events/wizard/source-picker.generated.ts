// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventsToCopyQueryVariables = Exact<{ [key: string]: never; }>;


export type EventsToCopyQuery = { upcoming: { __typename: 'EventPage', items: Array<{ __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', duplicate: boolean } }> }, past: { __typename: 'EventPage', items: Array<{ __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', duplicate: boolean } }> } };

export type CopyChoicesFragment = { __typename: 'EventPage', items: Array<{ __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', duplicate: boolean } }> };

export const CopyChoicesFragmentDoc = gql`
    fragment CopyChoices on EventPage {
  items {
    id
    title
    eventDate
    timeZone
    viewerCan {
      duplicate
    }
  }
}
    `;
export const EventsToCopyDocument = gql`
    query EventsToCopy {
  upcoming: events(filter: {involvement: TEAM, period: UPCOMING}, limit: 100) {
    ...CopyChoices
  }
  past: events(filter: {involvement: TEAM, period: PAST}, limit: 100) {
    ...CopyChoices
  }
}
    ${CopyChoicesFragmentDoc}`;

/**
 * __useEventsToCopyQuery__
 *
 * To run a query within a React component, call `useEventsToCopyQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventsToCopyQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventsToCopyQuery({
 *   variables: {
 *   },
 * });
 */
export function useEventsToCopyQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<EventsToCopyQuery, EventsToCopyQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventsToCopyQuery, EventsToCopyQueryVariables>(EventsToCopyDocument, options);
      }
export function useEventsToCopyLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventsToCopyQuery, EventsToCopyQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventsToCopyQuery, EventsToCopyQueryVariables>(EventsToCopyDocument, options);
        }
// @ts-ignore
export function useEventsToCopySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventsToCopyQuery, EventsToCopyQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventsToCopyQuery, EventsToCopyQueryVariables>;
export function useEventsToCopySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventsToCopyQuery, EventsToCopyQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventsToCopyQuery | undefined, EventsToCopyQueryVariables>;
export function useEventsToCopySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventsToCopyQuery, EventsToCopyQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventsToCopyQuery, EventsToCopyQueryVariables>(EventsToCopyDocument, options);
        }
export type EventsToCopyQueryHookResult = ReturnType<typeof useEventsToCopyQuery>;
export type EventsToCopyLazyQueryHookResult = ReturnType<typeof useEventsToCopyLazyQuery>;
export type EventsToCopySuspenseQueryHookResult = ReturnType<typeof useEventsToCopySuspenseQuery>;