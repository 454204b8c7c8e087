// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type WritersOnlyQueryVariables = Exact<{
  id: string;
}>;


export type WritersOnlyQuery = { event: { __typename: 'Event', id: string, title: string, revision: number, secretsWouldSpoilViewer: boolean, viewerCan: { __typename: 'EventAbilities', writeStory: boolean } } | null };


export const WritersOnlyDocument = gql`
    query WritersOnly($id: ID!) {
  event(id: $id) {
    id
    title
    revision
    secretsWouldSpoilViewer
    viewerCan {
      writeStory
    }
  }
}
    `;

/**
 * __useWritersOnlyQuery__
 *
 * To run a query within a React component, call `useWritersOnlyQuery` and pass it any options that fit your needs.
 * When your component renders, `useWritersOnlyQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useWritersOnlyQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useWritersOnlyQuery(baseOptions: ApolloReactHooks.QueryHookOptions<WritersOnlyQuery, WritersOnlyQueryVariables> & ({ variables: WritersOnlyQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<WritersOnlyQuery, WritersOnlyQueryVariables>(WritersOnlyDocument, options);
      }
export function useWritersOnlyLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<WritersOnlyQuery, WritersOnlyQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<WritersOnlyQuery, WritersOnlyQueryVariables>(WritersOnlyDocument, options);
        }
// @ts-ignore
export function useWritersOnlySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<WritersOnlyQuery, WritersOnlyQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WritersOnlyQuery, WritersOnlyQueryVariables>;
export function useWritersOnlySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WritersOnlyQuery, WritersOnlyQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WritersOnlyQuery | undefined, WritersOnlyQueryVariables>;
export function useWritersOnlySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WritersOnlyQuery, WritersOnlyQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<WritersOnlyQuery, WritersOnlyQueryVariables>(WritersOnlyDocument, options);
        }
export type WritersOnlyQueryHookResult = ReturnType<typeof useWritersOnlyQuery>;
export type WritersOnlyLazyQueryHookResult = ReturnType<typeof useWritersOnlyLazyQuery>;
export type WritersOnlySuspenseQueryHookResult = ReturnType<typeof useWritersOnlySuspenseQuery>;