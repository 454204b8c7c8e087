// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { PersonFragmentDoc } from './person.generated';
import { UserAvatarFragmentDoc } from '../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RequestContactMutationVariables = Exact<{
  userId: string;
}>;


export type RequestContactMutation = { requestContact: { __typename: 'User', id: string, displayName: string, username: string | null, pronouns: string | null, bio: string | null, contactState: Types.ContactState, initials: string, avatarUrl: string | null } };

export type AcceptContactMutationVariables = Exact<{
  userId: string;
}>;


export type AcceptContactMutation = { acceptContact: { __typename: 'User', id: string, displayName: string, username: string | null, pronouns: string | null, bio: string | null, contactState: Types.ContactState, initials: string, avatarUrl: string | null } };

export type RemoveContactMutationVariables = Exact<{
  userId: string;
}>;


export type RemoveContactMutation = { removeContact: { __typename: 'User', id: string, displayName: string, username: string | null, pronouns: string | null, bio: string | null, contactState: Types.ContactState, initials: string, avatarUrl: string | null } };

export type BlockUserMutationVariables = Exact<{
  userId: string;
}>;


export type BlockUserMutation = { blockUser: { __typename: 'User', id: string, displayName: string, username: string | null, pronouns: string | null, bio: string | null, contactState: Types.ContactState, initials: string, avatarUrl: string | null } };

export type UnblockUserMutationVariables = Exact<{
  userId: string;
}>;


export type UnblockUserMutation = { unblockUser: { __typename: 'User', id: string, displayName: string, username: string | null, pronouns: string | null, bio: string | null, contactState: Types.ContactState, initials: string, avatarUrl: string | null } };


export const RequestContactDocument = gql`
    mutation RequestContact($userId: ID!) {
  requestContact(userId: $userId) {
    ...Person
  }
}
    ${PersonFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useRequestContactMutation__
 *
 * To run a mutation, you first call `useRequestContactMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRequestContactMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [requestContactMutation, { data, loading, error }] = useRequestContactMutation({
 *   variables: {
 *      userId: // value for 'userId'
 *   },
 * });
 */
export function useRequestContactMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RequestContactMutation, RequestContactMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RequestContactMutation, RequestContactMutationVariables>(RequestContactDocument, options);
      }
export type RequestContactMutationHookResult = ReturnType<typeof useRequestContactMutation>;
export const AcceptContactDocument = gql`
    mutation AcceptContact($userId: ID!) {
  acceptContact(userId: $userId) {
    ...Person
  }
}
    ${PersonFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useAcceptContactMutation__
 *
 * To run a mutation, you first call `useAcceptContactMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAcceptContactMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [acceptContactMutation, { data, loading, error }] = useAcceptContactMutation({
 *   variables: {
 *      userId: // value for 'userId'
 *   },
 * });
 */
export function useAcceptContactMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AcceptContactMutation, AcceptContactMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AcceptContactMutation, AcceptContactMutationVariables>(AcceptContactDocument, options);
      }
export type AcceptContactMutationHookResult = ReturnType<typeof useAcceptContactMutation>;
export const RemoveContactDocument = gql`
    mutation RemoveContact($userId: ID!) {
  removeContact(userId: $userId) {
    ...Person
  }
}
    ${PersonFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useRemoveContactMutation__
 *
 * To run a mutation, you first call `useRemoveContactMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRemoveContactMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [removeContactMutation, { data, loading, error }] = useRemoveContactMutation({
 *   variables: {
 *      userId: // value for 'userId'
 *   },
 * });
 */
export function useRemoveContactMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RemoveContactMutation, RemoveContactMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RemoveContactMutation, RemoveContactMutationVariables>(RemoveContactDocument, options);
      }
export type RemoveContactMutationHookResult = ReturnType<typeof useRemoveContactMutation>;
export const BlockUserDocument = gql`
    mutation BlockUser($userId: ID!) {
  blockUser(userId: $userId) {
    ...Person
  }
}
    ${PersonFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useBlockUserMutation__
 *
 * To run a mutation, you first call `useBlockUserMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useBlockUserMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [blockUserMutation, { data, loading, error }] = useBlockUserMutation({
 *   variables: {
 *      userId: // value for 'userId'
 *   },
 * });
 */
export function useBlockUserMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<BlockUserMutation, BlockUserMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<BlockUserMutation, BlockUserMutationVariables>(BlockUserDocument, options);
      }
export type BlockUserMutationHookResult = ReturnType<typeof useBlockUserMutation>;
export const UnblockUserDocument = gql`
    mutation UnblockUser($userId: ID!) {
  unblockUser(userId: $userId) {
    ...Person
  }
}
    ${PersonFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useUnblockUserMutation__
 *
 * To run a mutation, you first call `useUnblockUserMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUnblockUserMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [unblockUserMutation, { data, loading, error }] = useUnblockUserMutation({
 *   variables: {
 *      userId: // value for 'userId'
 *   },
 * });
 */
export function useUnblockUserMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UnblockUserMutation, UnblockUserMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UnblockUserMutation, UnblockUserMutationVariables>(UnblockUserDocument, options);
      }
export type UnblockUserMutationHookResult = ReturnType<typeof useUnblockUserMutation>;