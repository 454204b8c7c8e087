// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventRevisionQueryVariables = Exact<{
  id: string;
}>;


export type EventRevisionQuery = { event: { __typename: 'Event', id: string, revision: number } | null };


export const EventRevisionDocument = gql`
    query EventRevision($id: ID!) {
  event(id: $id) {
    id
    revision
  }
}
    `;

/**
 * __useEventRevisionQuery__
 *
 * To run a query within a React component, call `useEventRevisionQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventRevisionQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventRevisionQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useEventRevisionQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EventRevisionQuery, EventRevisionQueryVariables> & ({ variables: EventRevisionQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventRevisionQuery, EventRevisionQueryVariables>(EventRevisionDocument, options);
      }
export function useEventRevisionLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventRevisionQuery, EventRevisionQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventRevisionQuery, EventRevisionQueryVariables>(EventRevisionDocument, options);
        }
// @ts-ignore
export function useEventRevisionSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventRevisionQuery, EventRevisionQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventRevisionQuery, EventRevisionQueryVariables>;
export function useEventRevisionSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventRevisionQuery, EventRevisionQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventRevisionQuery | undefined, EventRevisionQueryVariables>;
export function useEventRevisionSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventRevisionQuery, EventRevisionQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventRevisionQuery, EventRevisionQueryVariables>(EventRevisionDocument, options);
        }
export type EventRevisionQueryHookResult = ReturnType<typeof useEventRevisionQuery>;
export type EventRevisionLazyQueryHookResult = ReturnType<typeof useEventRevisionLazyQuery>;
export type EventRevisionSuspenseQueryHookResult = ReturnType<typeof useEventRevisionSuspenseQuery>;