// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SeatRegistrationsMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
  raiseLimits: boolean;
  notify: boolean;
}>;


export type SeatRegistrationsMutation = { seatRegistrations: Array<{ __typename: 'Registration', id: string }> };

export type CancelRegistrationsMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
  lowerLimits: boolean;
  onRequest: boolean;
  notify: boolean;
}>;


export type CancelRegistrationsMutation = { cancelRegistrations: Array<{ __typename: 'Registration', id: string }> };

export type InviteToClaimMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type InviteToClaimMutation = { inviteToClaim: number };

export type LateCancellersQueryVariables = Exact<{
  eventId: string;
}>;


export type LateCancellersQuery = { event: { __typename: 'Event', id: string, registrations: Array<{ __typename: 'Registration', id: string, viewerCan: { __typename: 'RegistrationAbilities', cancelFreely: boolean } }> | null } | null };


export const SeatRegistrationsDocument = gql`
    mutation SeatRegistrations($eventId: ID!, $ids: [ID!]!, $raiseLimits: Boolean!, $notify: Boolean!) {
  seatRegistrations(
    eventId: $eventId
    ids: $ids
    raiseLimits: $raiseLimits
    notify: $notify
  ) {
    id
  }
}
    `;

/**
 * __useSeatRegistrationsMutation__
 *
 * To run a mutation, you first call `useSeatRegistrationsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSeatRegistrationsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [seatRegistrationsMutation, { data, loading, error }] = useSeatRegistrationsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *      raiseLimits: // value for 'raiseLimits'
 *      notify: // value for 'notify'
 *   },
 * });
 */
export function useSeatRegistrationsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SeatRegistrationsMutation, SeatRegistrationsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SeatRegistrationsMutation, SeatRegistrationsMutationVariables>(SeatRegistrationsDocument, options);
      }
export type SeatRegistrationsMutationHookResult = ReturnType<typeof useSeatRegistrationsMutation>;
export const CancelRegistrationsDocument = gql`
    mutation CancelRegistrations($eventId: ID!, $ids: [ID!]!, $lowerLimits: Boolean!, $onRequest: Boolean!, $notify: Boolean!) {
  cancelRegistrations(
    eventId: $eventId
    ids: $ids
    lowerLimits: $lowerLimits
    onRequest: $onRequest
    notify: $notify
  ) {
    id
  }
}
    `;

/**
 * __useCancelRegistrationsMutation__
 *
 * To run a mutation, you first call `useCancelRegistrationsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCancelRegistrationsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [cancelRegistrationsMutation, { data, loading, error }] = useCancelRegistrationsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *      lowerLimits: // value for 'lowerLimits'
 *      onRequest: // value for 'onRequest'
 *      notify: // value for 'notify'
 *   },
 * });
 */
export function useCancelRegistrationsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CancelRegistrationsMutation, CancelRegistrationsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CancelRegistrationsMutation, CancelRegistrationsMutationVariables>(CancelRegistrationsDocument, options);
      }
export type CancelRegistrationsMutationHookResult = ReturnType<typeof useCancelRegistrationsMutation>;
export const InviteToClaimDocument = gql`
    mutation InviteToClaim($eventId: ID!, $ids: [ID!]!) {
  inviteToClaim(eventId: $eventId, ids: $ids)
}
    `;

/**
 * __useInviteToClaimMutation__
 *
 * To run a mutation, you first call `useInviteToClaimMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useInviteToClaimMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [inviteToClaimMutation, { data, loading, error }] = useInviteToClaimMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useInviteToClaimMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<InviteToClaimMutation, InviteToClaimMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<InviteToClaimMutation, InviteToClaimMutationVariables>(InviteToClaimDocument, options);
      }
export type InviteToClaimMutationHookResult = ReturnType<typeof useInviteToClaimMutation>;
export const LateCancellersDocument = gql`
    query LateCancellers($eventId: ID!) {
  event(id: $eventId) {
    id
    registrations {
      id
      viewerCan {
        cancelFreely
      }
    }
  }
}
    `;

/**
 * __useLateCancellersQuery__
 *
 * To run a query within a React component, call `useLateCancellersQuery` and pass it any options that fit your needs.
 * When your component renders, `useLateCancellersQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useLateCancellersQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useLateCancellersQuery(baseOptions: ApolloReactHooks.QueryHookOptions<LateCancellersQuery, LateCancellersQueryVariables> & ({ variables: LateCancellersQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<LateCancellersQuery, LateCancellersQueryVariables>(LateCancellersDocument, options);
      }
export function useLateCancellersLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<LateCancellersQuery, LateCancellersQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<LateCancellersQuery, LateCancellersQueryVariables>(LateCancellersDocument, options);
        }
// @ts-ignore
export function useLateCancellersSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<LateCancellersQuery, LateCancellersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<LateCancellersQuery, LateCancellersQueryVariables>;
export function useLateCancellersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<LateCancellersQuery, LateCancellersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<LateCancellersQuery | undefined, LateCancellersQueryVariables>;
export function useLateCancellersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<LateCancellersQuery, LateCancellersQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<LateCancellersQuery, LateCancellersQueryVariables>(LateCancellersDocument, options);
        }
export type LateCancellersQueryHookResult = ReturnType<typeof useLateCancellersQuery>;
export type LateCancellersLazyQueryHookResult = ReturnType<typeof useLateCancellersLazyQuery>;
export type LateCancellersSuspenseQueryHookResult = ReturnType<typeof useLateCancellersSuspenseQuery>;