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
export type ParticipantFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, user: { __typename: 'User', id: string, displayName: string, username: string | null, email?: string | null, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean } };

export type CancelParticipantMutationVariables = Exact<{
  id: string;
}>;


export type CancelParticipantMutation = { cancelRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus } };

export const ParticipantFragmentDoc = gql`
    fragment Participant on Registration {
  id
  status
  pendingReason
  waitingPosition
  user {
    id
    displayName
    username
    ...UserAvatar
    email @include(if: $withAddresses)
  }
  viewerCan {
    cancel
  }
}
    `;
export const CancelParticipantDocument = gql`
    mutation CancelParticipant($id: ID!) {
  cancelRegistration(id: $id) {
    id
    status
  }
}
    `;

/**
 * __useCancelParticipantMutation__
 *
 * To run a mutation, you first call `useCancelParticipantMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCancelParticipantMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [cancelParticipantMutation, { data, loading, error }] = useCancelParticipantMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCancelParticipantMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CancelParticipantMutation, CancelParticipantMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CancelParticipantMutation, CancelParticipantMutationVariables>(CancelParticipantDocument, options);
      }
export type CancelParticipantMutationHookResult = ReturnType<typeof useCancelParticipantMutation>;