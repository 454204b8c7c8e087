// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type UsableVariablesQueryVariables = Exact<{
  eventId?: string | null | undefined;
  ofAnyEvent?: boolean;
}>;


export type UsableVariablesQuery = { messageVariables: Array<{ __typename: 'MessageVariable', token: string, label: string }> };


export const UsableVariablesDocument = gql`
    query UsableVariables($eventId: ID, $ofAnyEvent: Boolean! = false) {
  messageVariables(eventId: $eventId, ofAnyEvent: $ofAnyEvent) {
    token
    label
  }
}
    `;

/**
 * __useUsableVariablesQuery__
 *
 * To run a query within a React component, call `useUsableVariablesQuery` and pass it any options that fit your needs.
 * When your component renders, `useUsableVariablesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useUsableVariablesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ofAnyEvent: // value for 'ofAnyEvent'
 *   },
 * });
 */
export function useUsableVariablesQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<UsableVariablesQuery, UsableVariablesQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<UsableVariablesQuery, UsableVariablesQueryVariables>(UsableVariablesDocument, options);
      }
export function useUsableVariablesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<UsableVariablesQuery, UsableVariablesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<UsableVariablesQuery, UsableVariablesQueryVariables>(UsableVariablesDocument, options);
        }
// @ts-ignore
export function useUsableVariablesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<UsableVariablesQuery, UsableVariablesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UsableVariablesQuery, UsableVariablesQueryVariables>;
export function useUsableVariablesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UsableVariablesQuery, UsableVariablesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UsableVariablesQuery | undefined, UsableVariablesQueryVariables>;
export function useUsableVariablesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UsableVariablesQuery, UsableVariablesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<UsableVariablesQuery, UsableVariablesQueryVariables>(UsableVariablesDocument, options);
        }
export type UsableVariablesQueryHookResult = ReturnType<typeof useUsableVariablesQuery>;
export type UsableVariablesLazyQueryHookResult = ReturnType<typeof useUsableVariablesLazyQuery>;
export type UsableVariablesSuspenseQueryHookResult = ReturnType<typeof useUsableVariablesSuspenseQuery>;