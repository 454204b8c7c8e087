// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CancellationTermsFragmentDoc } from './cancel-my-registration.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RegisterPanelFragment = { __typename: 'Event', id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationDeadline: string | null, cancellationMessage: string | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, viewerCan: { __typename: 'EventAbilities', edit: boolean }, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean } } | null };

export type MyRegistrationFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean } };

export type SeatChangeFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, event: { __typename: 'Event', currentParticipants: number, reservedSeats: number, secretsWouldSpoilViewer: boolean, id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationDeadline: string | null, cancellationMessage: string | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, viewerCan: { __typename: 'EventAbilities', edit: boolean }, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean } } | null } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean } };

export type RegisterMutationVariables = Exact<{
  eventId: string;
}>;


export type RegisterMutation = { register: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, event: { __typename: 'Event', currentParticipants: number, reservedSeats: number, secretsWouldSpoilViewer: boolean, id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationDeadline: string | null, cancellationMessage: string | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, viewerCan: { __typename: 'EventAbilities', edit: boolean }, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean } } | null } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean } } };

export type AcceptSeatOfferMutationVariables = Exact<{
  id: string;
}>;


export type AcceptSeatOfferMutation = { acceptSeatOffer: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, event: { __typename: 'Event', currentParticipants: number, reservedSeats: number, secretsWouldSpoilViewer: boolean, id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationDeadline: string | null, cancellationMessage: string | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, viewerCan: { __typename: 'EventAbilities', edit: boolean }, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean } } | null } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean } } };

export type CancelMyRegistrationMutationVariables = Exact<{
  id: string;
}>;


export type CancelMyRegistrationMutation = { cancelRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, event: { __typename: 'Event', currentParticipants: number, reservedSeats: number, secretsWouldSpoilViewer: boolean, id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationDeadline: string | null, cancellationMessage: string | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, viewerCan: { __typename: 'EventAbilities', edit: boolean }, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean } } | null } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean } } };

export const MyRegistrationFragmentDoc = gql`
    fragment MyRegistration on Registration {
  id
  status
  pendingReason
  holdUntil
  waitingPosition
  priceCents
  sheets {
    id
  }
  viewerCan {
    cancel
    cancelFreely
    acceptOffer
  }
}
    `;
export const RegisterPanelFragmentDoc = gql`
    fragment RegisterPanel on Event {
  id
  timeZone
  priceCents
  displayStatus
  availability
  closedReason
  registrationDeadline
  cancellationMessage
  viewerCan {
    edit
  }
  myRegistration {
    ...MyRegistration
  }
  ...CancellationTerms
}
    `;
export const SeatChangeFragmentDoc = gql`
    fragment SeatChange on Registration {
  ...MyRegistration
  event {
    ...RegisterPanel
    currentParticipants
    reservedSeats
    secretsWouldSpoilViewer
  }
}
    `;
export const RegisterDocument = gql`
    mutation Register($eventId: ID!) {
  register(eventId: $eventId) {
    ...SeatChange
  }
}
    ${SeatChangeFragmentDoc}
${MyRegistrationFragmentDoc}
${RegisterPanelFragmentDoc}
${CancellationTermsFragmentDoc}`;

/**
 * __useRegisterMutation__
 *
 * To run a mutation, you first call `useRegisterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRegisterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [registerMutation, { data, loading, error }] = useRegisterMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useRegisterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RegisterMutation, RegisterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RegisterMutation, RegisterMutationVariables>(RegisterDocument, options);
      }
export type RegisterMutationHookResult = ReturnType<typeof useRegisterMutation>;
export const AcceptSeatOfferDocument = gql`
    mutation AcceptSeatOffer($id: ID!) {
  acceptSeatOffer(registrationId: $id) {
    ...SeatChange
  }
}
    ${SeatChangeFragmentDoc}
${MyRegistrationFragmentDoc}
${RegisterPanelFragmentDoc}
${CancellationTermsFragmentDoc}`;

/**
 * __useAcceptSeatOfferMutation__
 *
 * To run a mutation, you first call `useAcceptSeatOfferMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAcceptSeatOfferMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [acceptSeatOfferMutation, { data, loading, error }] = useAcceptSeatOfferMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useAcceptSeatOfferMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AcceptSeatOfferMutation, AcceptSeatOfferMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AcceptSeatOfferMutation, AcceptSeatOfferMutationVariables>(AcceptSeatOfferDocument, options);
      }
export type AcceptSeatOfferMutationHookResult = ReturnType<typeof useAcceptSeatOfferMutation>;
export const CancelMyRegistrationDocument = gql`
    mutation CancelMyRegistration($id: ID!) {
  cancelRegistration(id: $id) {
    ...SeatChange
  }
}
    ${SeatChangeFragmentDoc}
${MyRegistrationFragmentDoc}
${RegisterPanelFragmentDoc}
${CancellationTermsFragmentDoc}`;

/**
 * __useCancelMyRegistrationMutation__
 *
 * To run a mutation, you first call `useCancelMyRegistrationMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCancelMyRegistrationMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [cancelMyRegistrationMutation, { data, loading, error }] = useCancelMyRegistrationMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCancelMyRegistrationMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CancelMyRegistrationMutation, CancelMyRegistrationMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CancelMyRegistrationMutation, CancelMyRegistrationMutationVariables>(CancelMyRegistrationDocument, options);
      }
export type CancelMyRegistrationMutationHookResult = ReturnType<typeof useCancelMyRegistrationMutation>;