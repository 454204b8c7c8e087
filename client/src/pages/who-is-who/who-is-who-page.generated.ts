// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type WhoIsWhoPageQueryVariables = Exact<{
  id: string;
}>;


export type WhoIsWhoPageQuery = { event: { __typename: 'Event', id: string, title: string, isWhoIsWhoOpen: boolean, viewerCanReadWhoIsWho: boolean, secretsWouldSpoilViewer: boolean } | null };

export type WhoIsWhoGateFragment = { __typename: 'Event', id: string, title: string, isWhoIsWhoOpen: boolean, viewerCanReadWhoIsWho: boolean, secretsWouldSpoilViewer: boolean };

export const WhoIsWhoGateFragmentDoc = gql`
    fragment WhoIsWhoGate on Event {
  id
  title
  isWhoIsWhoOpen
  viewerCanReadWhoIsWho
  secretsWouldSpoilViewer
}
    `;
export const WhoIsWhoPageDocument = gql`
    query WhoIsWhoPage($id: ID!) {
  event(id: $id) {
    ...WhoIsWhoGate
  }
}
    ${WhoIsWhoGateFragmentDoc}`;

/**
 * __useWhoIsWhoPageQuery__
 *
 * To run a query within a React component, call `useWhoIsWhoPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useWhoIsWhoPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useWhoIsWhoPageQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useWhoIsWhoPageQuery(baseOptions: ApolloReactHooks.QueryHookOptions<WhoIsWhoPageQuery, WhoIsWhoPageQueryVariables> & ({ variables: WhoIsWhoPageQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<WhoIsWhoPageQuery, WhoIsWhoPageQueryVariables>(WhoIsWhoPageDocument, options);
      }
export function useWhoIsWhoPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<WhoIsWhoPageQuery, WhoIsWhoPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<WhoIsWhoPageQuery, WhoIsWhoPageQueryVariables>(WhoIsWhoPageDocument, options);
        }
// @ts-ignore
export function useWhoIsWhoPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<WhoIsWhoPageQuery, WhoIsWhoPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WhoIsWhoPageQuery, WhoIsWhoPageQueryVariables>;
export function useWhoIsWhoPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WhoIsWhoPageQuery, WhoIsWhoPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WhoIsWhoPageQuery | undefined, WhoIsWhoPageQueryVariables>;
export function useWhoIsWhoPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WhoIsWhoPageQuery, WhoIsWhoPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<WhoIsWhoPageQuery, WhoIsWhoPageQueryVariables>(WhoIsWhoPageDocument, options);
        }
export type WhoIsWhoPageQueryHookResult = ReturnType<typeof useWhoIsWhoPageQuery>;
export type WhoIsWhoPageLazyQueryHookResult = ReturnType<typeof useWhoIsWhoPageLazyQuery>;
export type WhoIsWhoPageSuspenseQueryHookResult = ReturnType<typeof useWhoIsWhoPageSuspenseQuery>;