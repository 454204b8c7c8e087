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
export type GuestListFragment = { __typename: 'Event', id: string, visibility: Types.Visibility, guestInvitations: Array<{ __typename: 'GuestInvitation', id: string, email: string, state: Types.InvitationState, sentAt: string }> | null };

export type GuestsQueryVariables = Exact<{
  eventId: string;
}>;


export type GuestsQuery = { event: { __typename: 'Event', id: string, visibility: Types.Visibility, guestInvitations: Array<{ __typename: 'GuestInvitation', id: string, email: string, state: Types.InvitationState, sentAt: string }> | null } | null };

export type InviteGuestsMutationVariables = Exact<{
  eventId: string;
  emails: Array<string> | string;
}>;


export type InviteGuestsMutation = { inviteGuests: { __typename: 'Event', id: string, visibility: Types.Visibility, guestInvitations: Array<{ __typename: 'GuestInvitation', id: string, email: string, state: Types.InvitationState, sentAt: string }> | null } };

export type RevokeGuestInvitationMutationVariables = Exact<{
  id: string;
}>;


export type RevokeGuestInvitationMutation = { revokeGuestInvitation: { __typename: 'Event', id: string, visibility: Types.Visibility, guestInvitations: Array<{ __typename: 'GuestInvitation', id: string, email: string, state: Types.InvitationState, sentAt: string }> | null } };

export const GuestListFragmentDoc = gql`
    fragment GuestList on Event {
  id
  visibility
  guestInvitations {
    id
    email
    state
    sentAt
  }
}
    `;
export const GuestsDocument = gql`
    query Guests($eventId: ID!) {
  event(id: $eventId) {
    ...GuestList
  }
}
    ${GuestListFragmentDoc}`;

/**
 * __useGuestsQuery__
 *
 * To run a query within a React component, call `useGuestsQuery` and pass it any options that fit your needs.
 * When your component renders, `useGuestsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useGuestsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useGuestsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<GuestsQuery, GuestsQueryVariables> & ({ variables: GuestsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<GuestsQuery, GuestsQueryVariables>(GuestsDocument, options);
      }
export function useGuestsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<GuestsQuery, GuestsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<GuestsQuery, GuestsQueryVariables>(GuestsDocument, options);
        }
// @ts-ignore
export function useGuestsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<GuestsQuery, GuestsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GuestsQuery, GuestsQueryVariables>;
export function useGuestsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GuestsQuery, GuestsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GuestsQuery | undefined, GuestsQueryVariables>;
export function useGuestsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GuestsQuery, GuestsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<GuestsQuery, GuestsQueryVariables>(GuestsDocument, options);
        }
export type GuestsQueryHookResult = ReturnType<typeof useGuestsQuery>;
export type GuestsLazyQueryHookResult = ReturnType<typeof useGuestsLazyQuery>;
export type GuestsSuspenseQueryHookResult = ReturnType<typeof useGuestsSuspenseQuery>;
export const InviteGuestsDocument = gql`
    mutation InviteGuests($eventId: ID!, $emails: [String!]!) {
  inviteGuests(eventId: $eventId, emails: $emails) {
    ...GuestList
  }
}
    ${GuestListFragmentDoc}`;

/**
 * __useInviteGuestsMutation__
 *
 * To run a mutation, you first call `useInviteGuestsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useInviteGuestsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [inviteGuestsMutation, { data, loading, error }] = useInviteGuestsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      emails: // value for 'emails'
 *   },
 * });
 */
export function useInviteGuestsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<InviteGuestsMutation, InviteGuestsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<InviteGuestsMutation, InviteGuestsMutationVariables>(InviteGuestsDocument, options);
      }
export type InviteGuestsMutationHookResult = ReturnType<typeof useInviteGuestsMutation>;
export const RevokeGuestInvitationDocument = gql`
    mutation RevokeGuestInvitation($id: ID!) {
  revokeGuestInvitation(id: $id) {
    ...GuestList
  }
}
    ${GuestListFragmentDoc}`;

/**
 * __useRevokeGuestInvitationMutation__
 *
 * To run a mutation, you first call `useRevokeGuestInvitationMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRevokeGuestInvitationMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [revokeGuestInvitationMutation, { data, loading, error }] = useRevokeGuestInvitationMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRevokeGuestInvitationMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RevokeGuestInvitationMutation, RevokeGuestInvitationMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RevokeGuestInvitationMutation, RevokeGuestInvitationMutationVariables>(RevokeGuestInvitationDocument, options);
      }
export type RevokeGuestInvitationMutationHookResult = ReturnType<typeof useRevokeGuestInvitationMutation>;