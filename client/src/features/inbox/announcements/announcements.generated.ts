// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { InboxCountsFragmentDoc } from '../unread.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type AnnouncementCardFragment = { __typename: 'Announcement', id: string, subject: string, content: string, format: Types.MessageFormat, signature: string | null, senderName: string | null, isUrgent: boolean, createdAt: string, isRead: boolean, sender: { __typename: 'User', id: string, displayName: string }, child: { __typename: 'User', id: string, displayName: string } | null, event: { __typename: 'Event', id: string, title: string } | null };

export type AnnouncementsQueryVariables = Exact<{
  page: number;
  limit: number;
}>;


export type AnnouncementsQuery = { announcements: { __typename: 'AnnouncementPage', total: number, items: Array<{ __typename: 'Announcement', id: string, subject: string, content: string, format: Types.MessageFormat, signature: string | null, senderName: string | null, isUrgent: boolean, createdAt: string, isRead: boolean, sender: { __typename: 'User', id: string, displayName: string }, child: { __typename: 'User', id: string, displayName: string } | null, event: { __typename: 'Event', id: string, title: string } | null }> } };

export type MarkAnnouncementsReadMutationVariables = Exact<{
  ids?: Array<string> | string | null | undefined;
}>;


export type MarkAnnouncementsReadMutation = { markAnnouncementsRead: { __typename: 'UnreadCounts', id: string, notifications: number, announcements: number, conversations: number } };

export const AnnouncementCardFragmentDoc = gql`
    fragment AnnouncementCard on Announcement {
  id
  subject
  content
  format
  signature
  senderName
  isUrgent
  createdAt
  isRead
  sender {
    id
    displayName
  }
  child {
    id
    displayName
  }
  event {
    id
    title
  }
}
    `;
export const AnnouncementsDocument = gql`
    query Announcements($page: Int!, $limit: Int!) {
  announcements(page: $page, limit: $limit) {
    total
    items {
      ...AnnouncementCard
    }
  }
}
    ${AnnouncementCardFragmentDoc}`;

/**
 * __useAnnouncementsQuery__
 *
 * To run a query within a React component, call `useAnnouncementsQuery` and pass it any options that fit your needs.
 * When your component renders, `useAnnouncementsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAnnouncementsQuery({
 *   variables: {
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useAnnouncementsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AnnouncementsQuery, AnnouncementsQueryVariables> & ({ variables: AnnouncementsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AnnouncementsQuery, AnnouncementsQueryVariables>(AnnouncementsDocument, options);
      }
export function useAnnouncementsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AnnouncementsQuery, AnnouncementsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AnnouncementsQuery, AnnouncementsQueryVariables>(AnnouncementsDocument, options);
        }
// @ts-ignore
export function useAnnouncementsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AnnouncementsQuery, AnnouncementsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AnnouncementsQuery, AnnouncementsQueryVariables>;
export function useAnnouncementsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AnnouncementsQuery, AnnouncementsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AnnouncementsQuery | undefined, AnnouncementsQueryVariables>;
export function useAnnouncementsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AnnouncementsQuery, AnnouncementsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AnnouncementsQuery, AnnouncementsQueryVariables>(AnnouncementsDocument, options);
        }
export type AnnouncementsQueryHookResult = ReturnType<typeof useAnnouncementsQuery>;
export type AnnouncementsLazyQueryHookResult = ReturnType<typeof useAnnouncementsLazyQuery>;
export type AnnouncementsSuspenseQueryHookResult = ReturnType<typeof useAnnouncementsSuspenseQuery>;
export const MarkAnnouncementsReadDocument = gql`
    mutation MarkAnnouncementsRead($ids: [ID!]) {
  markAnnouncementsRead(ids: $ids) {
    ...InboxCounts
  }
}
    ${InboxCountsFragmentDoc}`;

/**
 * __useMarkAnnouncementsReadMutation__
 *
 * To run a mutation, you first call `useMarkAnnouncementsReadMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useMarkAnnouncementsReadMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [markAnnouncementsReadMutation, { data, loading, error }] = useMarkAnnouncementsReadMutation({
 *   variables: {
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useMarkAnnouncementsReadMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<MarkAnnouncementsReadMutation, MarkAnnouncementsReadMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<MarkAnnouncementsReadMutation, MarkAnnouncementsReadMutationVariables>(MarkAnnouncementsReadDocument, options);
      }
export type MarkAnnouncementsReadMutationHookResult = ReturnType<typeof useMarkAnnouncementsReadMutation>;