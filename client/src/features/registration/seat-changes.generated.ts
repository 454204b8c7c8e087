// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { RegisterPanelFragmentDoc, MyRegistrationFragmentDoc } from './register-panel.generated';
import { TierCardFragmentDoc } from './tier-card.generated';
import { CancellationTermsFragmentDoc } from './cancel-my-registration.generated';
import { LotteryResultFragmentDoc } from './lottery-result.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SeatChangeFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, event: { __typename: 'Event', currentParticipants: number, reservedSeats: number, secretsWouldSpoilViewer: boolean, id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationMode: Types.RegistrationMode, registrationDeadline: string | null, secondsUntilOpening: number | null, cancellationMessage: string | null, minimumAge: number | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, paymentTerms: { __typename: 'PaymentTerms', collectsOnline: boolean, membershipCents: number, depositCents: number }, viewerCan: { __typename: 'EventAbilities', edit: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, description: string | null, priceCents: number, nextPriceCents: number | null, nextPriceAt: string | null, quota: number | null, seatsLeft: number | null, needsAccessCode: boolean, availability: Types.Availability, closedReason: string | null }>, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } }>, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null } | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } };

export type RefreshRegisterPanelQueryVariables = Exact<{
  id: string;
}>;


export type RefreshRegisterPanelQuery = { event: { __typename: 'Event', id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationMode: Types.RegistrationMode, registrationDeadline: string | null, secondsUntilOpening: number | null, cancellationMessage: string | null, minimumAge: number | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, paymentTerms: { __typename: 'PaymentTerms', collectsOnline: boolean, membershipCents: number, depositCents: number }, viewerCan: { __typename: 'EventAbilities', edit: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, description: string | null, priceCents: number, nextPriceCents: number | null, nextPriceAt: string | null, quota: number | null, seatsLeft: number | null, needsAccessCode: boolean, availability: Types.Availability, closedReason: string | null }>, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } }>, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null } | null };

export type RegisterMutationVariables = Exact<{
  eventId: string;
  tierId?: string | null | undefined;
  accessCode?: string | null | undefined;
  childId?: string | null | undefined;
  birthDate?: string | null | undefined;
}>;


export type RegisterMutation = { register: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, event: { __typename: 'Event', currentParticipants: number, reservedSeats: number, secretsWouldSpoilViewer: boolean, id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationMode: Types.RegistrationMode, registrationDeadline: string | null, secondsUntilOpening: number | null, cancellationMessage: string | null, minimumAge: number | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, paymentTerms: { __typename: 'PaymentTerms', collectsOnline: boolean, membershipCents: number, depositCents: number }, viewerCan: { __typename: 'EventAbilities', edit: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, description: string | null, priceCents: number, nextPriceCents: number | null, nextPriceAt: string | null, quota: number | null, seatsLeft: number | null, needsAccessCode: boolean, availability: Types.Availability, closedReason: string | null }>, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } }>, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null } | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } };

export type AcceptSeatOfferMutationVariables = Exact<{
  id: string;
}>;


export type AcceptSeatOfferMutation = { acceptSeatOffer: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, event: { __typename: 'Event', currentParticipants: number, reservedSeats: number, secretsWouldSpoilViewer: boolean, id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationMode: Types.RegistrationMode, registrationDeadline: string | null, secondsUntilOpening: number | null, cancellationMessage: string | null, minimumAge: number | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, paymentTerms: { __typename: 'PaymentTerms', collectsOnline: boolean, membershipCents: number, depositCents: number }, viewerCan: { __typename: 'EventAbilities', edit: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, description: string | null, priceCents: number, nextPriceCents: number | null, nextPriceAt: string | null, quota: number | null, seatsLeft: number | null, needsAccessCode: boolean, availability: Types.Availability, closedReason: string | null }>, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } }>, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null } | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } };

export type CancelMyRegistrationMutationVariables = Exact<{
  id: string;
}>;


export type CancelMyRegistrationMutation = { cancelRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, event: { __typename: 'Event', currentParticipants: number, reservedSeats: number, secretsWouldSpoilViewer: boolean, id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationMode: Types.RegistrationMode, registrationDeadline: string | null, secondsUntilOpening: number | null, cancellationMessage: string | null, minimumAge: number | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, paymentTerms: { __typename: 'PaymentTerms', collectsOnline: boolean, membershipCents: number, depositCents: number }, viewerCan: { __typename: 'EventAbilities', edit: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, description: string | null, priceCents: number, nextPriceCents: number | null, nextPriceAt: string | null, quota: number | null, seatsLeft: number | null, needsAccessCode: boolean, availability: Types.Availability, closedReason: string | null }>, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } }>, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null } | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } };

export type WaitTogetherMutationVariables = Exact<{
  id: string;
  isOn: boolean;
}>;


export type WaitTogetherMutation = { waitTogether: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, event: { __typename: 'Event', currentParticipants: number, reservedSeats: number, secretsWouldSpoilViewer: boolean, id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationMode: Types.RegistrationMode, registrationDeadline: string | null, secondsUntilOpening: number | null, cancellationMessage: string | null, minimumAge: number | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, paymentTerms: { __typename: 'PaymentTerms', collectsOnline: boolean, membershipCents: number, depositCents: number }, viewerCan: { __typename: 'EventAbilities', edit: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, description: string | null, priceCents: number, nextPriceCents: number | null, nextPriceAt: string | null, quota: number | null, seatsLeft: number | null, needsAccessCode: boolean, availability: Types.Availability, closedReason: string | null }>, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } }>, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null } | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } };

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
export const RefreshRegisterPanelDocument = gql`
    query RefreshRegisterPanel($id: ID!) {
  event(id: $id) {
    ...RegisterPanel
  }
}
    ${RegisterPanelFragmentDoc}
${TierCardFragmentDoc}
${MyRegistrationFragmentDoc}
${CancellationTermsFragmentDoc}
${LotteryResultFragmentDoc}`;

/**
 * __useRefreshRegisterPanelQuery__
 *
 * To run a query within a React component, call `useRefreshRegisterPanelQuery` and pass it any options that fit your needs.
 * When your component renders, `useRefreshRegisterPanelQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRefreshRegisterPanelQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRefreshRegisterPanelQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RefreshRegisterPanelQuery, RefreshRegisterPanelQueryVariables> & ({ variables: RefreshRegisterPanelQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RefreshRegisterPanelQuery, RefreshRegisterPanelQueryVariables>(RefreshRegisterPanelDocument, options);
      }
export function useRefreshRegisterPanelLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RefreshRegisterPanelQuery, RefreshRegisterPanelQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RefreshRegisterPanelQuery, RefreshRegisterPanelQueryVariables>(RefreshRegisterPanelDocument, options);
        }
// @ts-ignore
export function useRefreshRegisterPanelSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RefreshRegisterPanelQuery, RefreshRegisterPanelQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RefreshRegisterPanelQuery, RefreshRegisterPanelQueryVariables>;
export function useRefreshRegisterPanelSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RefreshRegisterPanelQuery, RefreshRegisterPanelQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RefreshRegisterPanelQuery | undefined, RefreshRegisterPanelQueryVariables>;
export function useRefreshRegisterPanelSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RefreshRegisterPanelQuery, RefreshRegisterPanelQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RefreshRegisterPanelQuery, RefreshRegisterPanelQueryVariables>(RefreshRegisterPanelDocument, options);
        }
export type RefreshRegisterPanelQueryHookResult = ReturnType<typeof useRefreshRegisterPanelQuery>;
export type RefreshRegisterPanelLazyQueryHookResult = ReturnType<typeof useRefreshRegisterPanelLazyQuery>;
export type RefreshRegisterPanelSuspenseQueryHookResult = ReturnType<typeof useRefreshRegisterPanelSuspenseQuery>;
export const RegisterDocument = gql`
    mutation Register($eventId: ID!, $tierId: ID, $accessCode: String, $childId: ID, $birthDate: LocalDate) {
  register(
    eventId: $eventId
    tierId: $tierId
    accessCode: $accessCode
    childId: $childId
    birthDate: $birthDate
  ) {
    ...SeatChange
  }
}
    ${SeatChangeFragmentDoc}
${MyRegistrationFragmentDoc}
${RegisterPanelFragmentDoc}
${TierCardFragmentDoc}
${CancellationTermsFragmentDoc}
${LotteryResultFragmentDoc}`;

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
 *      tierId: // value for 'tierId'
 *      accessCode: // value for 'accessCode'
 *      childId: // value for 'childId'
 *      birthDate: // value for 'birthDate'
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
${TierCardFragmentDoc}
${CancellationTermsFragmentDoc}
${LotteryResultFragmentDoc}`;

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
${TierCardFragmentDoc}
${CancellationTermsFragmentDoc}
${LotteryResultFragmentDoc}`;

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
export const WaitTogetherDocument = gql`
    mutation WaitTogether($id: ID!, $isOn: Boolean!) {
  waitTogether(registrationId: $id, isOn: $isOn) {
    ...SeatChange
  }
}
    ${SeatChangeFragmentDoc}
${MyRegistrationFragmentDoc}
${RegisterPanelFragmentDoc}
${TierCardFragmentDoc}
${CancellationTermsFragmentDoc}
${LotteryResultFragmentDoc}`;

/**
 * __useWaitTogetherMutation__
 *
 * To run a mutation, you first call `useWaitTogetherMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useWaitTogetherMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [waitTogetherMutation, { data, loading, error }] = useWaitTogetherMutation({
 *   variables: {
 *      id: // value for 'id'
 *      isOn: // value for 'isOn'
 *   },
 * });
 */
export function useWaitTogetherMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<WaitTogetherMutation, WaitTogetherMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<WaitTogetherMutation, WaitTogetherMutationVariables>(WaitTogetherDocument, options);
      }
export type WaitTogetherMutationHookResult = ReturnType<typeof useWaitTogetherMutation>;