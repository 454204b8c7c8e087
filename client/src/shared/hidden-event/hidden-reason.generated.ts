// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type HiddenReasonQueryVariables = Exact<{
  id: string;
}>;


export type HiddenReasonQuery = { event: { __typename: 'Event', id: string, hiddenReason: string | null } | null };


export const HiddenReasonDocument = gql`
    query HiddenReason($id: ID!) {
  event(id: $id) {
    id
    hiddenReason
  }
}
    `;

/**
 * __useHiddenReasonQuery__
 *
 * To run a query within a React component, call `useHiddenReasonQuery` and pass it any options that fit your needs.
 * When your component renders, `useHiddenReasonQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useHiddenReasonQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useHiddenReasonQuery(baseOptions: ApolloReactHooks.QueryHookOptions<HiddenReasonQuery, HiddenReasonQueryVariables> & ({ variables: HiddenReasonQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<HiddenReasonQuery, HiddenReasonQueryVariables>(HiddenReasonDocument, options);
      }
export function useHiddenReasonLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<HiddenReasonQuery, HiddenReasonQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<HiddenReasonQuery, HiddenReasonQueryVariables>(HiddenReasonDocument, options);
        }
// @ts-ignore
export function useHiddenReasonSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<HiddenReasonQuery, HiddenReasonQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<HiddenReasonQuery, HiddenReasonQueryVariables>;
export function useHiddenReasonSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<HiddenReasonQuery, HiddenReasonQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<HiddenReasonQuery | undefined, HiddenReasonQueryVariables>;
export function useHiddenReasonSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<HiddenReasonQuery, HiddenReasonQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<HiddenReasonQuery, HiddenReasonQueryVariables>(HiddenReasonDocument, options);
        }
export type HiddenReasonQueryHookResult = ReturnType<typeof useHiddenReasonQuery>;
export type HiddenReasonLazyQueryHookResult = ReturnType<typeof useHiddenReasonLazyQuery>;
export type HiddenReasonSuspenseQueryHookResult = ReturnType<typeof useHiddenReasonSuspenseQuery>;