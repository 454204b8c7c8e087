// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type InboxCountsFragment = { __typename: 'UnreadCounts', id: string, notifications: number, announcements: number, conversations: number };

export type InboxUnreadQueryVariables = Exact<{ [key: string]: never; }>;


export type InboxUnreadQuery = { unread: { __typename: 'UnreadCounts', id: string, notifications: number, announcements: number, conversations: number } };

export const InboxCountsFragmentDoc = gql`
    fragment InboxCounts on UnreadCounts {
  id
  notifications
  announcements
  conversations
}
    `;
export const InboxUnreadDocument = gql`
    query InboxUnread {
  unread {
    ...InboxCounts
  }
}
    ${InboxCountsFragmentDoc}`;

/**
 * __useInboxUnreadQuery__
 *
 * To run a query within a React component, call `useInboxUnreadQuery` and pass it any options that fit your needs.
 * When your component renders, `useInboxUnreadQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useInboxUnreadQuery({
 *   variables: {
 *   },
 * });
 */
export function useInboxUnreadQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<InboxUnreadQuery, InboxUnreadQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<InboxUnreadQuery, InboxUnreadQueryVariables>(InboxUnreadDocument, options);
      }
export function useInboxUnreadLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<InboxUnreadQuery, InboxUnreadQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<InboxUnreadQuery, InboxUnreadQueryVariables>(InboxUnreadDocument, options);
        }
// @ts-ignore
export function useInboxUnreadSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<InboxUnreadQuery, InboxUnreadQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<InboxUnreadQuery, InboxUnreadQueryVariables>;
export function useInboxUnreadSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<InboxUnreadQuery, InboxUnreadQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<InboxUnreadQuery | undefined, InboxUnreadQueryVariables>;
export function useInboxUnreadSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<InboxUnreadQuery, InboxUnreadQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<InboxUnreadQuery, InboxUnreadQueryVariables>(InboxUnreadDocument, options);
        }
export type InboxUnreadQueryHookResult = ReturnType<typeof useInboxUnreadQuery>;
export type InboxUnreadLazyQueryHookResult = ReturnType<typeof useInboxUnreadLazyQuery>;
export type InboxUnreadSuspenseQueryHookResult = ReturnType<typeof useInboxUnreadSuspenseQuery>;