// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ShellUnreadQueryVariables = Exact<{ [key: string]: never; }>;


export type ShellUnreadQuery = { unread: { __typename: 'UnreadCounts', id: string, notifications: number, announcements: number, conversations: number } };


export const ShellUnreadDocument = gql`
    query ShellUnread {
  unread {
    id
    notifications
    announcements
    conversations
  }
}
    `;

/**
 * __useShellUnreadQuery__
 *
 * To run a query within a React component, call `useShellUnreadQuery` and pass it any options that fit your needs.
 * When your component renders, `useShellUnreadQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useShellUnreadQuery({
 *   variables: {
 *   },
 * });
 */
export function useShellUnreadQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<ShellUnreadQuery, ShellUnreadQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ShellUnreadQuery, ShellUnreadQueryVariables>(ShellUnreadDocument, options);
      }
export function useShellUnreadLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ShellUnreadQuery, ShellUnreadQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ShellUnreadQuery, ShellUnreadQueryVariables>(ShellUnreadDocument, options);
        }
// @ts-ignore
export function useShellUnreadSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ShellUnreadQuery, ShellUnreadQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ShellUnreadQuery, ShellUnreadQueryVariables>;
export function useShellUnreadSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ShellUnreadQuery, ShellUnreadQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ShellUnreadQuery | undefined, ShellUnreadQueryVariables>;
export function useShellUnreadSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ShellUnreadQuery, ShellUnreadQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ShellUnreadQuery, ShellUnreadQueryVariables>(ShellUnreadDocument, options);
        }
export type ShellUnreadQueryHookResult = ReturnType<typeof useShellUnreadQuery>;
export type ShellUnreadLazyQueryHookResult = ReturnType<typeof useShellUnreadLazyQuery>;
export type ShellUnreadSuspenseQueryHookResult = ReturnType<typeof useShellUnreadSuspenseQuery>;