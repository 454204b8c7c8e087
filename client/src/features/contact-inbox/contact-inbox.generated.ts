// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ContactMessageCardFragment = { __typename: 'ContactMessage', id: string, firstName: string | null, lastName: string | null, email: string, subject: string | null, message: string, status: Types.ContactMessageStatus, createdAt: string, user: { __typename: 'User', id: string, displayName: string } | null, replies: Array<{ __typename: 'ContactReply', id: string, content: string, createdAt: string, author: { __typename: 'User', id: string, displayName: string } }> };

export type ContactInboxQueryVariables = Exact<{
  status: Types.ContactMessageStatus;
  page: number;
  limit: number;
}>;


export type ContactInboxQuery = { contactMessages: { __typename: 'ContactMessagePage', total: number, items: Array<{ __typename: 'ContactMessage', id: string, firstName: string | null, lastName: string | null, email: string, subject: string | null, message: string, status: Types.ContactMessageStatus, createdAt: string, user: { __typename: 'User', id: string, displayName: string } | null, replies: Array<{ __typename: 'ContactReply', id: string, content: string, createdAt: string, author: { __typename: 'User', id: string, displayName: string } }> }> } };

export type ReplyToContactMessageMutationVariables = Exact<{
  id: string;
  content: string;
}>;


export type ReplyToContactMessageMutation = { replyToContactMessage: { __typename: 'ContactMessage', id: string, firstName: string | null, lastName: string | null, email: string, subject: string | null, message: string, status: Types.ContactMessageStatus, createdAt: string, user: { __typename: 'User', id: string, displayName: string } | null, replies: Array<{ __typename: 'ContactReply', id: string, content: string, createdAt: string, author: { __typename: 'User', id: string, displayName: string } }> } };

export type SetContactMessageClosedMutationVariables = Exact<{
  id: string;
  isClosed: boolean;
}>;


export type SetContactMessageClosedMutation = { setContactMessageClosed: { __typename: 'ContactMessage', id: string, status: Types.ContactMessageStatus } };

export const ContactMessageCardFragmentDoc = gql`
    fragment ContactMessageCard on ContactMessage {
  id
  firstName
  lastName
  email
  subject
  message
  status
  createdAt
  user {
    id
    displayName
  }
  replies {
    id
    content
    createdAt
    author {
      id
      displayName
    }
  }
}
    `;
export const ContactInboxDocument = gql`
    query ContactInbox($status: ContactMessageStatus!, $page: Int!, $limit: Int!) {
  contactMessages(status: $status, page: $page, limit: $limit) {
    total
    items {
      ...ContactMessageCard
    }
  }
}
    ${ContactMessageCardFragmentDoc}`;

/**
 * __useContactInboxQuery__
 *
 * To run a query within a React component, call `useContactInboxQuery` and pass it any options that fit your needs.
 * When your component renders, `useContactInboxQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useContactInboxQuery({
 *   variables: {
 *      status: // value for 'status'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useContactInboxQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ContactInboxQuery, ContactInboxQueryVariables> & ({ variables: ContactInboxQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ContactInboxQuery, ContactInboxQueryVariables>(ContactInboxDocument, options);
      }
export function useContactInboxLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ContactInboxQuery, ContactInboxQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ContactInboxQuery, ContactInboxQueryVariables>(ContactInboxDocument, options);
        }
// @ts-ignore
export function useContactInboxSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ContactInboxQuery, ContactInboxQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ContactInboxQuery, ContactInboxQueryVariables>;
export function useContactInboxSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ContactInboxQuery, ContactInboxQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ContactInboxQuery | undefined, ContactInboxQueryVariables>;
export function useContactInboxSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ContactInboxQuery, ContactInboxQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ContactInboxQuery, ContactInboxQueryVariables>(ContactInboxDocument, options);
        }
export type ContactInboxQueryHookResult = ReturnType<typeof useContactInboxQuery>;
export type ContactInboxLazyQueryHookResult = ReturnType<typeof useContactInboxLazyQuery>;
export type ContactInboxSuspenseQueryHookResult = ReturnType<typeof useContactInboxSuspenseQuery>;
export const ReplyToContactMessageDocument = gql`
    mutation ReplyToContactMessage($id: ID!, $content: String!) {
  replyToContactMessage(id: $id, content: $content) {
    ...ContactMessageCard
  }
}
    ${ContactMessageCardFragmentDoc}`;

/**
 * __useReplyToContactMessageMutation__
 *
 * To run a mutation, you first call `useReplyToContactMessageMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReplyToContactMessageMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [replyToContactMessageMutation, { data, loading, error }] = useReplyToContactMessageMutation({
 *   variables: {
 *      id: // value for 'id'
 *      content: // value for 'content'
 *   },
 * });
 */
export function useReplyToContactMessageMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReplyToContactMessageMutation, ReplyToContactMessageMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReplyToContactMessageMutation, ReplyToContactMessageMutationVariables>(ReplyToContactMessageDocument, options);
      }
export type ReplyToContactMessageMutationHookResult = ReturnType<typeof useReplyToContactMessageMutation>;
export const SetContactMessageClosedDocument = gql`
    mutation SetContactMessageClosed($id: ID!, $isClosed: Boolean!) {
  setContactMessageClosed(id: $id, isClosed: $isClosed) {
    id
    status
  }
}
    `;

/**
 * __useSetContactMessageClosedMutation__
 *
 * To run a mutation, you first call `useSetContactMessageClosedMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetContactMessageClosedMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setContactMessageClosedMutation, { data, loading, error }] = useSetContactMessageClosedMutation({
 *   variables: {
 *      id: // value for 'id'
 *      isClosed: // value for 'isClosed'
 *   },
 * });
 */
export function useSetContactMessageClosedMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetContactMessageClosedMutation, SetContactMessageClosedMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetContactMessageClosedMutation, SetContactMessageClosedMutationVariables>(SetContactMessageClosedDocument, options);
      }
export type SetContactMessageClosedMutationHookResult = ReturnType<typeof useSetContactMessageClosedMutation>;