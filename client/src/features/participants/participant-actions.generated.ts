// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ParticipantStandingFragmentDoc } from './participant-row.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CancelParticipantMutationVariables = Exact<{
  id: string;
  onRequest: boolean;
}>;


export type CancelParticipantMutation = { cancelRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, lotteryRank: number | null, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, decide: boolean, offerSeat: boolean, changeTier: boolean } } };

export type SelectCandidateMutationVariables = Exact<{
  id: string;
}>;


export type SelectCandidateMutation = { selectCandidate: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, lotteryRank: number | null, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, decide: boolean, offerSeat: boolean, changeTier: boolean } } };

export type WaitlistCandidateMutationVariables = Exact<{
  id: string;
}>;


export type WaitlistCandidateMutation = { waitlistCandidate: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, lotteryRank: number | null, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, decide: boolean, offerSeat: boolean, changeTier: boolean } } };

export type OfferSeatMutationVariables = Exact<{
  id: string;
}>;


export type OfferSeatMutation = { offerSeat: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, lotteryRank: number | null, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, decide: boolean, offerSeat: boolean, changeTier: boolean } } };

export type ChangeTierMutationVariables = Exact<{
  id: string;
  tierId: string;
}>;


export type ChangeTierMutation = { changeTier: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, lotteryRank: number | null, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, decide: boolean, offerSeat: boolean, changeTier: boolean } } };

export type OfferDeadlineQueryVariables = Exact<{
  eventId: string;
}>;


export type OfferDeadlineQuery = { event: { __typename: 'Event', id: string, offerDeadline: string | null } | null };

export type CancellationTermsQueryVariables = Exact<{
  id: string;
  withMoney: boolean;
}>;


export type CancellationTermsQuery = { registration: { __typename: 'Registration', id: string, viewerCan: { __typename: 'RegistrationAbilities', cancelFreely: boolean }, payment?: { __typename: 'PaymentStanding', cancellation: { __typename: 'CancellationQuote', percent: number } | null } | null } | null };


export const CancelParticipantDocument = gql`
    mutation CancelParticipant($id: ID!, $onRequest: Boolean!) {
  cancelRegistration(id: $id, onRequest: $onRequest) {
    ...ParticipantStanding
  }
}
    ${ParticipantStandingFragmentDoc}`;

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
 *      onRequest: // value for 'onRequest'
 *   },
 * });
 */
export function useCancelParticipantMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CancelParticipantMutation, CancelParticipantMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CancelParticipantMutation, CancelParticipantMutationVariables>(CancelParticipantDocument, options);
      }
export type CancelParticipantMutationHookResult = ReturnType<typeof useCancelParticipantMutation>;
export const SelectCandidateDocument = gql`
    mutation SelectCandidate($id: ID!) {
  selectCandidate(registrationId: $id) {
    ...ParticipantStanding
  }
}
    ${ParticipantStandingFragmentDoc}`;

/**
 * __useSelectCandidateMutation__
 *
 * To run a mutation, you first call `useSelectCandidateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSelectCandidateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [selectCandidateMutation, { data, loading, error }] = useSelectCandidateMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useSelectCandidateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SelectCandidateMutation, SelectCandidateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SelectCandidateMutation, SelectCandidateMutationVariables>(SelectCandidateDocument, options);
      }
export type SelectCandidateMutationHookResult = ReturnType<typeof useSelectCandidateMutation>;
export const WaitlistCandidateDocument = gql`
    mutation WaitlistCandidate($id: ID!) {
  waitlistCandidate(registrationId: $id) {
    ...ParticipantStanding
  }
}
    ${ParticipantStandingFragmentDoc}`;

/**
 * __useWaitlistCandidateMutation__
 *
 * To run a mutation, you first call `useWaitlistCandidateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useWaitlistCandidateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [waitlistCandidateMutation, { data, loading, error }] = useWaitlistCandidateMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useWaitlistCandidateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<WaitlistCandidateMutation, WaitlistCandidateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<WaitlistCandidateMutation, WaitlistCandidateMutationVariables>(WaitlistCandidateDocument, options);
      }
export type WaitlistCandidateMutationHookResult = ReturnType<typeof useWaitlistCandidateMutation>;
export const OfferSeatDocument = gql`
    mutation OfferSeat($id: ID!) {
  offerSeat(registrationId: $id) {
    ...ParticipantStanding
  }
}
    ${ParticipantStandingFragmentDoc}`;

/**
 * __useOfferSeatMutation__
 *
 * To run a mutation, you first call `useOfferSeatMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useOfferSeatMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [offerSeatMutation, { data, loading, error }] = useOfferSeatMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useOfferSeatMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<OfferSeatMutation, OfferSeatMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<OfferSeatMutation, OfferSeatMutationVariables>(OfferSeatDocument, options);
      }
export type OfferSeatMutationHookResult = ReturnType<typeof useOfferSeatMutation>;
export const ChangeTierDocument = gql`
    mutation ChangeTier($id: ID!, $tierId: ID!) {
  changeTier(registrationId: $id, tierId: $tierId) {
    ...ParticipantStanding
  }
}
    ${ParticipantStandingFragmentDoc}`;

/**
 * __useChangeTierMutation__
 *
 * To run a mutation, you first call `useChangeTierMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useChangeTierMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [changeTierMutation, { data, loading, error }] = useChangeTierMutation({
 *   variables: {
 *      id: // value for 'id'
 *      tierId: // value for 'tierId'
 *   },
 * });
 */
export function useChangeTierMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ChangeTierMutation, ChangeTierMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ChangeTierMutation, ChangeTierMutationVariables>(ChangeTierDocument, options);
      }
export type ChangeTierMutationHookResult = ReturnType<typeof useChangeTierMutation>;
export const OfferDeadlineDocument = gql`
    query OfferDeadline($eventId: ID!) {
  event(id: $eventId) {
    id
    offerDeadline
  }
}
    `;

/**
 * __useOfferDeadlineQuery__
 *
 * To run a query within a React component, call `useOfferDeadlineQuery` and pass it any options that fit your needs.
 * When your component renders, `useOfferDeadlineQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useOfferDeadlineQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useOfferDeadlineQuery(baseOptions: ApolloReactHooks.QueryHookOptions<OfferDeadlineQuery, OfferDeadlineQueryVariables> & ({ variables: OfferDeadlineQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<OfferDeadlineQuery, OfferDeadlineQueryVariables>(OfferDeadlineDocument, options);
      }
export function useOfferDeadlineLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<OfferDeadlineQuery, OfferDeadlineQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<OfferDeadlineQuery, OfferDeadlineQueryVariables>(OfferDeadlineDocument, options);
        }
// @ts-ignore
export function useOfferDeadlineSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<OfferDeadlineQuery, OfferDeadlineQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OfferDeadlineQuery, OfferDeadlineQueryVariables>;
export function useOfferDeadlineSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OfferDeadlineQuery, OfferDeadlineQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OfferDeadlineQuery | undefined, OfferDeadlineQueryVariables>;
export function useOfferDeadlineSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OfferDeadlineQuery, OfferDeadlineQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<OfferDeadlineQuery, OfferDeadlineQueryVariables>(OfferDeadlineDocument, options);
        }
export type OfferDeadlineQueryHookResult = ReturnType<typeof useOfferDeadlineQuery>;
export type OfferDeadlineLazyQueryHookResult = ReturnType<typeof useOfferDeadlineLazyQuery>;
export type OfferDeadlineSuspenseQueryHookResult = ReturnType<typeof useOfferDeadlineSuspenseQuery>;
export const CancellationTermsDocument = gql`
    query CancellationTerms($id: ID!, $withMoney: Boolean!) {
  registration(id: $id) {
    id
    viewerCan {
      cancelFreely
    }
    payment @include(if: $withMoney) {
      cancellation {
        percent
      }
    }
  }
}
    `;

/**
 * __useCancellationTermsQuery__
 *
 * To run a query within a React component, call `useCancellationTermsQuery` and pass it any options that fit your needs.
 * When your component renders, `useCancellationTermsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCancellationTermsQuery({
 *   variables: {
 *      id: // value for 'id'
 *      withMoney: // value for 'withMoney'
 *   },
 * });
 */
export function useCancellationTermsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CancellationTermsQuery, CancellationTermsQueryVariables> & ({ variables: CancellationTermsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CancellationTermsQuery, CancellationTermsQueryVariables>(CancellationTermsDocument, options);
      }
export function useCancellationTermsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CancellationTermsQuery, CancellationTermsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CancellationTermsQuery, CancellationTermsQueryVariables>(CancellationTermsDocument, options);
        }
// @ts-ignore
export function useCancellationTermsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CancellationTermsQuery, CancellationTermsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CancellationTermsQuery, CancellationTermsQueryVariables>;
export function useCancellationTermsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CancellationTermsQuery, CancellationTermsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CancellationTermsQuery | undefined, CancellationTermsQueryVariables>;
export function useCancellationTermsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CancellationTermsQuery, CancellationTermsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CancellationTermsQuery, CancellationTermsQueryVariables>(CancellationTermsDocument, options);
        }
export type CancellationTermsQueryHookResult = ReturnType<typeof useCancellationTermsQuery>;
export type CancellationTermsLazyQueryHookResult = ReturnType<typeof useCancellationTermsLazyQuery>;
export type CancellationTermsSuspenseQueryHookResult = ReturnType<typeof useCancellationTermsSuspenseQuery>;