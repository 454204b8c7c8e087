// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type StoryCastQueryVariables = Exact<{
  eventId: string;
}>;


export type StoryCastQuery = { event: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, name: string }> } | null };


export const StoryCastDocument = gql`
    query StoryCast($eventId: ID!) {
  event(id: $eventId) {
    id
    characters {
      id
      name
    }
  }
}
    `;

/**
 * __useStoryCastQuery__
 *
 * To run a query within a React component, call `useStoryCastQuery` and pass it any options that fit your needs.
 * When your component renders, `useStoryCastQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useStoryCastQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useStoryCastQuery(baseOptions: ApolloReactHooks.QueryHookOptions<StoryCastQuery, StoryCastQueryVariables> & ({ variables: StoryCastQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<StoryCastQuery, StoryCastQueryVariables>(StoryCastDocument, options);
      }
export function useStoryCastLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<StoryCastQuery, StoryCastQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<StoryCastQuery, StoryCastQueryVariables>(StoryCastDocument, options);
        }
// @ts-ignore
export function useStoryCastSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<StoryCastQuery, StoryCastQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StoryCastQuery, StoryCastQueryVariables>;
export function useStoryCastSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StoryCastQuery, StoryCastQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StoryCastQuery | undefined, StoryCastQueryVariables>;
export function useStoryCastSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StoryCastQuery, StoryCastQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<StoryCastQuery, StoryCastQueryVariables>(StoryCastDocument, options);
        }
export type StoryCastQueryHookResult = ReturnType<typeof useStoryCastQuery>;
export type StoryCastLazyQueryHookResult = ReturnType<typeof useStoryCastLazyQuery>;
export type StoryCastSuspenseQueryHookResult = ReturnType<typeof useStoryCastSuspenseQuery>;