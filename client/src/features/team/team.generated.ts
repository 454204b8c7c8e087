// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { UserAvatarFragmentDoc } from '../../shared/people/user-avatar.generated';
import { SentTeamInvitationFragmentDoc } from './team-invitations.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TeamEventFragment = { __typename: 'Event', id: string, organizer: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'EventAbilities', own: boolean } };

export type MemberFragment = { __typename: 'TeamMember', id: string, role: Types.TeamRole, areas: Array<Types.Area> | null, notes?: string | null, user: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } };

export type TeamQueryVariables = Exact<{
  eventId: string;
  isOwner: boolean;
}>;


export type TeamQuery = { event: { __typename: 'Event', id: string, team: Array<{ __typename: 'TeamMember', id: string, role: Types.TeamRole, areas: Array<Types.Area> | null, notes?: string | null, user: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } }> | null, teamInvitations?: Array<{ __typename: 'TeamInvitation', id: string, email: string, role: Types.TeamRole, areas: Array<Types.Area> | null, notes: string | null, state: Types.InvitationState, sentAt: string }> | null } | null };

export type UpdateTeamMemberMutationVariables = Exact<{
  id: string;
  input: Types.TeamMemberInput;
}>;


export type UpdateTeamMemberMutation = { updateTeamMember: { __typename: 'TeamMember', id: string, role: Types.TeamRole, areas: Array<Types.Area> | null, notes: string | null } };

export type RemoveTeamMemberMutationVariables = Exact<{
  id: string;
}>;


export type RemoveTeamMemberMutation = { removeTeamMember: { __typename: 'Event', id: string, viewerIsOnTeam: boolean, team: Array<{ __typename: 'TeamMember', id: string }> | null } | null };

export type LeaveTeamMutationVariables = Exact<{
  id: string;
}>;


export type LeaveTeamMutation = { removeTeamMember: { __typename: 'Event', id: string } | null };

export type TransferEventMutationVariables = Exact<{
  teamMemberId: string;
}>;


export type TransferEventMutation = { transferEvent: { __typename: 'Event', id: string, organizer: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'EventAbilities', own: boolean } } };

export const TeamEventFragmentDoc = gql`
    fragment TeamEvent on Event {
  id
  organizer {
    id
    displayName
    ...UserAvatar
  }
  viewerCan {
    own
  }
}
    `;
export const MemberFragmentDoc = gql`
    fragment Member on TeamMember {
  id
  role
  areas
  notes @include(if: $isOwner)
  user {
    id
    displayName
    ...UserAvatar
  }
}
    `;
export const TeamDocument = gql`
    query Team($eventId: ID!, $isOwner: Boolean!) {
  event(id: $eventId) {
    id
    team {
      ...Member
    }
    teamInvitations @include(if: $isOwner) {
      ...SentTeamInvitation
    }
  }
}
    ${MemberFragmentDoc}
${UserAvatarFragmentDoc}
${SentTeamInvitationFragmentDoc}`;

/**
 * __useTeamQuery__
 *
 * To run a query within a React component, call `useTeamQuery` and pass it any options that fit your needs.
 * When your component renders, `useTeamQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTeamQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      isOwner: // value for 'isOwner'
 *   },
 * });
 */
export function useTeamQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TeamQuery, TeamQueryVariables> & ({ variables: TeamQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TeamQuery, TeamQueryVariables>(TeamDocument, options);
      }
export function useTeamLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TeamQuery, TeamQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TeamQuery, TeamQueryVariables>(TeamDocument, options);
        }
// @ts-ignore
export function useTeamSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TeamQuery, TeamQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamQuery, TeamQueryVariables>;
export function useTeamSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamQuery, TeamQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamQuery | undefined, TeamQueryVariables>;
export function useTeamSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamQuery, TeamQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TeamQuery, TeamQueryVariables>(TeamDocument, options);
        }
export type TeamQueryHookResult = ReturnType<typeof useTeamQuery>;
export type TeamLazyQueryHookResult = ReturnType<typeof useTeamLazyQuery>;
export type TeamSuspenseQueryHookResult = ReturnType<typeof useTeamSuspenseQuery>;
export const UpdateTeamMemberDocument = gql`
    mutation UpdateTeamMember($id: ID!, $input: TeamMemberInput!) {
  updateTeamMember(id: $id, input: $input) {
    id
    role
    areas
    notes
  }
}
    `;

/**
 * __useUpdateTeamMemberMutation__
 *
 * To run a mutation, you first call `useUpdateTeamMemberMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateTeamMemberMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateTeamMemberMutation, { data, loading, error }] = useUpdateTeamMemberMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateTeamMemberMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateTeamMemberMutation, UpdateTeamMemberMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateTeamMemberMutation, UpdateTeamMemberMutationVariables>(UpdateTeamMemberDocument, options);
      }
export type UpdateTeamMemberMutationHookResult = ReturnType<typeof useUpdateTeamMemberMutation>;
export const RemoveTeamMemberDocument = gql`
    mutation RemoveTeamMember($id: ID!) {
  removeTeamMember(id: $id) {
    id
    viewerIsOnTeam
    team {
      id
    }
  }
}
    `;

/**
 * __useRemoveTeamMemberMutation__
 *
 * To run a mutation, you first call `useRemoveTeamMemberMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRemoveTeamMemberMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [removeTeamMemberMutation, { data, loading, error }] = useRemoveTeamMemberMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRemoveTeamMemberMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RemoveTeamMemberMutation, RemoveTeamMemberMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RemoveTeamMemberMutation, RemoveTeamMemberMutationVariables>(RemoveTeamMemberDocument, options);
      }
export type RemoveTeamMemberMutationHookResult = ReturnType<typeof useRemoveTeamMemberMutation>;
export const LeaveTeamDocument = gql`
    mutation LeaveTeam($id: ID!) {
  removeTeamMember(id: $id) {
    id
  }
}
    `;

/**
 * __useLeaveTeamMutation__
 *
 * To run a mutation, you first call `useLeaveTeamMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useLeaveTeamMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [leaveTeamMutation, { data, loading, error }] = useLeaveTeamMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useLeaveTeamMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<LeaveTeamMutation, LeaveTeamMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<LeaveTeamMutation, LeaveTeamMutationVariables>(LeaveTeamDocument, options);
      }
export type LeaveTeamMutationHookResult = ReturnType<typeof useLeaveTeamMutation>;
export const TransferEventDocument = gql`
    mutation TransferEvent($teamMemberId: ID!) {
  transferEvent(teamMemberId: $teamMemberId) {
    ...TeamEvent
  }
}
    ${TeamEventFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useTransferEventMutation__
 *
 * To run a mutation, you first call `useTransferEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useTransferEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [transferEventMutation, { data, loading, error }] = useTransferEventMutation({
 *   variables: {
 *      teamMemberId: // value for 'teamMemberId'
 *   },
 * });
 */
export function useTransferEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<TransferEventMutation, TransferEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<TransferEventMutation, TransferEventMutationVariables>(TransferEventDocument, options);
      }
export type TransferEventMutationHookResult = ReturnType<typeof useTransferEventMutation>;