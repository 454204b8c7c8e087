// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { PartyEventFragmentDoc, PartyPersonFragmentDoc, ConversationPartyFragmentDoc } from '../conversations/party.generated';
import { UserAvatarFragmentDoc } from '../../../shared/people/user-avatar.generated';
import { InboxCountsFragmentDoc } from '../unread.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type BubbleFragment = { __typename: 'ConversationMessage', id: string, content: string, createdAt: string, isMine: boolean, author: { __typename: 'User', id: string, displayName: string } };

export type ThreadContentFragment = { __typename: 'Conversation', isUnread: boolean, canReply: boolean, messageCount: number, id: string, messages: Array<{ __typename: 'ConversationMessage', id: string, content: string, createdAt: string, isMine: boolean, author: { __typename: 'User', id: string, displayName: string } }>, correspondent: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } | null, event: { __typename: 'Event', id: string, title: string } | null };

export type ThreadQueryVariables = Exact<{
  id: string;
  limit: number;
}>;


export type ThreadQuery = { conversation: { __typename: 'Conversation', isUnread: boolean, canReply: boolean, messageCount: number, id: string, messages: Array<{ __typename: 'ConversationMessage', id: string, content: string, createdAt: string, isMine: boolean, author: { __typename: 'User', id: string, displayName: string } }>, correspondent: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } | null, event: { __typename: 'Event', id: string, title: string } | null } | null };

export type ReplyMutationVariables = Exact<{
  id: string;
  content: string;
  limit: number;
}>;


export type ReplyMutation = { reply: { __typename: 'Conversation', isUnread: boolean, canReply: boolean, messageCount: number, id: string, messages: Array<{ __typename: 'ConversationMessage', id: string, content: string, createdAt: string, isMine: boolean, author: { __typename: 'User', id: string, displayName: string } }>, correspondent: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } | null, event: { __typename: 'Event', id: string, title: string } | null } };

export type MarkConversationReadMutationVariables = Exact<{
  id: string;
}>;


export type MarkConversationReadMutation = { markConversationRead: { __typename: 'UnreadCounts', id: string, notifications: number, announcements: number, conversations: number } };

export const BubbleFragmentDoc = gql`
    fragment Bubble on ConversationMessage {
  id
  content
  createdAt
  isMine
  author {
    id
    displayName
  }
}
    `;
export const ThreadContentFragmentDoc = gql`
    fragment ThreadContent on Conversation {
  ...ConversationParty
  isUnread
  canReply
  messageCount
  messages(limit: $limit) {
    ...Bubble
  }
}
    `;
export const ThreadDocument = gql`
    query Thread($id: ID!, $limit: Int!) {
  conversation(id: $id) {
    ...ThreadContent
  }
}
    ${ThreadContentFragmentDoc}
${ConversationPartyFragmentDoc}
${PartyPersonFragmentDoc}
${UserAvatarFragmentDoc}
${PartyEventFragmentDoc}
${BubbleFragmentDoc}`;

/**
 * __useThreadQuery__
 *
 * To run a query within a React component, call `useThreadQuery` and pass it any options that fit your needs.
 * When your component renders, `useThreadQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useThreadQuery({
 *   variables: {
 *      id: // value for 'id'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useThreadQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ThreadQuery, ThreadQueryVariables> & ({ variables: ThreadQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ThreadQuery, ThreadQueryVariables>(ThreadDocument, options);
      }
export function useThreadLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ThreadQuery, ThreadQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ThreadQuery, ThreadQueryVariables>(ThreadDocument, options);
        }
// @ts-ignore
export function useThreadSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ThreadQuery, ThreadQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ThreadQuery, ThreadQueryVariables>;
export function useThreadSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ThreadQuery, ThreadQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ThreadQuery | undefined, ThreadQueryVariables>;
export function useThreadSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ThreadQuery, ThreadQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ThreadQuery, ThreadQueryVariables>(ThreadDocument, options);
        }
export type ThreadQueryHookResult = ReturnType<typeof useThreadQuery>;
export type ThreadLazyQueryHookResult = ReturnType<typeof useThreadLazyQuery>;
export type ThreadSuspenseQueryHookResult = ReturnType<typeof useThreadSuspenseQuery>;
export const ReplyDocument = gql`
    mutation Reply($id: ID!, $content: String!, $limit: Int!) {
  reply(conversationId: $id, content: $content) {
    ...ThreadContent
  }
}
    ${ThreadContentFragmentDoc}
${ConversationPartyFragmentDoc}
${PartyPersonFragmentDoc}
${UserAvatarFragmentDoc}
${PartyEventFragmentDoc}
${BubbleFragmentDoc}`;

/**
 * __useReplyMutation__
 *
 * To run a mutation, you first call `useReplyMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReplyMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [replyMutation, { data, loading, error }] = useReplyMutation({
 *   variables: {
 *      id: // value for 'id'
 *      content: // value for 'content'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useReplyMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReplyMutation, ReplyMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReplyMutation, ReplyMutationVariables>(ReplyDocument, options);
      }
export type ReplyMutationHookResult = ReturnType<typeof useReplyMutation>;
export const MarkConversationReadDocument = gql`
    mutation MarkConversationRead($id: ID!) {
  markConversationRead(id: $id) {
    ...InboxCounts
  }
}
    ${InboxCountsFragmentDoc}`;

/**
 * __useMarkConversationReadMutation__
 *
 * To run a mutation, you first call `useMarkConversationReadMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useMarkConversationReadMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [markConversationReadMutation, { data, loading, error }] = useMarkConversationReadMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useMarkConversationReadMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<MarkConversationReadMutation, MarkConversationReadMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<MarkConversationReadMutation, MarkConversationReadMutationVariables>(MarkConversationReadDocument, options);
      }
export type MarkConversationReadMutationHookResult = ReturnType<typeof useMarkConversationReadMutation>;