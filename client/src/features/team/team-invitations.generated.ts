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
export type SentTeamInvitationFragment = { __typename: 'TeamInvitation', id: string, email: string, role: Types.TeamRole, areas: Array<Types.Area> | null, notes: string | null, state: Types.InvitationState, sentAt: string };

export type InviteTeamMemberMutationVariables = Exact<{
  eventId: string;
  email: string;
  input: Types.TeamMemberInput;
}>;


export type InviteTeamMemberMutation = { inviteTeamMember: { __typename: 'Event', id: string, teamInvitations: Array<{ __typename: 'TeamInvitation', id: string, email: string, role: Types.TeamRole, areas: Array<Types.Area> | null, notes: string | null, state: Types.InvitationState, sentAt: string }> | null } };

export type RevokeTeamInvitationMutationVariables = Exact<{
  id: string;
}>;


export type RevokeTeamInvitationMutation = { revokeTeamInvitation: { __typename: 'Event', id: string, teamInvitations: Array<{ __typename: 'TeamInvitation', id: string, email: string, role: Types.TeamRole, areas: Array<Types.Area> | null, notes: string | null, state: Types.InvitationState, sentAt: string }> | null } };

export const SentTeamInvitationFragmentDoc = gql`
    fragment SentTeamInvitation on TeamInvitation {
  id
  email
  role
  areas
  notes
  state
  sentAt
}
    `;
export const InviteTeamMemberDocument = gql`
    mutation InviteTeamMember($eventId: ID!, $email: String!, $input: TeamMemberInput!) {
  inviteTeamMember(eventId: $eventId, email: $email, input: $input) {
    id
    teamInvitations {
      ...SentTeamInvitation
    }
  }
}
    ${SentTeamInvitationFragmentDoc}`;

/**
 * __useInviteTeamMemberMutation__
 *
 * To run a mutation, you first call `useInviteTeamMemberMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useInviteTeamMemberMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [inviteTeamMemberMutation, { data, loading, error }] = useInviteTeamMemberMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      email: // value for 'email'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useInviteTeamMemberMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<InviteTeamMemberMutation, InviteTeamMemberMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<InviteTeamMemberMutation, InviteTeamMemberMutationVariables>(InviteTeamMemberDocument, options);
      }
export type InviteTeamMemberMutationHookResult = ReturnType<typeof useInviteTeamMemberMutation>;
export const RevokeTeamInvitationDocument = gql`
    mutation RevokeTeamInvitation($id: ID!) {
  revokeTeamInvitation(id: $id) {
    id
    teamInvitations {
      ...SentTeamInvitation
    }
  }
}
    ${SentTeamInvitationFragmentDoc}`;

/**
 * __useRevokeTeamInvitationMutation__
 *
 * To run a mutation, you first call `useRevokeTeamInvitationMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRevokeTeamInvitationMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [revokeTeamInvitationMutation, { data, loading, error }] = useRevokeTeamInvitationMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRevokeTeamInvitationMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RevokeTeamInvitationMutation, RevokeTeamInvitationMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RevokeTeamInvitationMutation, RevokeTeamInvitationMutationVariables>(RevokeTeamInvitationDocument, options);
      }
export type RevokeTeamInvitationMutationHookResult = ReturnType<typeof useRevokeTeamInvitationMutation>;