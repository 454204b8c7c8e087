// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TreasurySettingsQueryVariables = Exact<{
  eventId: string;
}>;


export type TreasurySettingsQuery = { event: { __typename: 'Event', id: string, eventDate: string | null, timeZone: string, freeCancellationHours: number, viewerCan: { __typename: 'EventAbilities', edit: boolean, own: boolean }, paymentTerms: { __typename: 'PaymentTerms', version: number, collectsOnline: boolean, holdMinutes: number, offlineMethods: Array<Types.PaymentMethod>, membershipCents: number, acceptsDonations: boolean, depositCents: number, graceDays: number, balanceDaysBefore: number | null, sendsReminders: boolean, refundSteps: Array<{ __typename: 'RefundStep', daysBefore: number, percent: number }> }, payee: { __typename: 'Payee', name: string, address: string | null, iban: string | null, bic: string | null, instructions: string | null } | null, paymentAccount: { __typename: 'PaymentAccount', provider: Types.PaymentProvider, organizationSlug: string | null, isTest: boolean, connectedAt: string, notifiedAt: string | null, failure: string | null } | null } | null };

export type TermsEventFragment = { __typename: 'Event', id: string, eventDate: string | null, timeZone: string, freeCancellationHours: number, viewerCan: { __typename: 'EventAbilities', edit: boolean }, paymentTerms: { __typename: 'PaymentTerms', version: number, collectsOnline: boolean, holdMinutes: number, offlineMethods: Array<Types.PaymentMethod>, membershipCents: number, acceptsDonations: boolean, depositCents: number, graceDays: number, balanceDaysBefore: number | null, sendsReminders: boolean, refundSteps: Array<{ __typename: 'RefundStep', daysBefore: number, percent: number }> } };

export type PayeeEventFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', own: boolean }, payee: { __typename: 'Payee', name: string, address: string | null, iban: string | null, bic: string | null, instructions: string | null } | null };

export type OnlineEventFragment = { __typename: 'Event', id: string, timeZone: string, viewerCan: { __typename: 'EventAbilities', own: boolean }, paymentAccount: { __typename: 'PaymentAccount', provider: Types.PaymentProvider, organizationSlug: string | null, isTest: boolean, connectedAt: string, notifiedAt: string | null, failure: string | null } | null };

export type NotificationUrlQueryVariables = Exact<{
  eventId: string;
  provider: Types.PaymentProvider;
}>;


export type NotificationUrlQuery = { event: { __typename: 'Event', id: string, notificationUrl: string | null } | null };

export type SetPaymentTermsMutationVariables = Exact<{
  eventId: string;
  input: Types.PaymentTermsInput;
  chargeRegistered: boolean;
}>;


export type SetPaymentTermsMutation = { setPaymentTerms: { __typename: 'Event', id: string, eventDate: string | null, timeZone: string, freeCancellationHours: number, viewerCan: { __typename: 'EventAbilities', edit: boolean }, paymentTerms: { __typename: 'PaymentTerms', version: number, collectsOnline: boolean, holdMinutes: number, offlineMethods: Array<Types.PaymentMethod>, membershipCents: number, acceptsDonations: boolean, depositCents: number, graceDays: number, balanceDaysBefore: number | null, sendsReminders: boolean, refundSteps: Array<{ __typename: 'RefundStep', daysBefore: number, percent: number }> } } };

export type SetFreeCancellationMutationVariables = Exact<{
  eventId: string;
  hours: number;
}>;


export type SetFreeCancellationMutation = { updateEvent: { __typename: 'Event', id: string, version: number, freeCancellationHours: number, freeCancellationUntil: string | null } };

export type SetPayeeMutationVariables = Exact<{
  eventId: string;
  input: Types.PayeeInput;
}>;


export type SetPayeeMutation = { setPayee: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', own: boolean }, payee: { __typename: 'Payee', name: string, address: string | null, iban: string | null, bic: string | null, instructions: string | null } | null } };

export type ConnectHelloAssoMutationVariables = Exact<{
  eventId: string;
  input: Types.HelloAssoInput;
}>;


export type ConnectHelloAssoMutation = { connectHelloAsso: { __typename: 'Event', id: string, timeZone: string, viewerCan: { __typename: 'EventAbilities', own: boolean }, paymentAccount: { __typename: 'PaymentAccount', provider: Types.PaymentProvider, organizationSlug: string | null, isTest: boolean, connectedAt: string, notifiedAt: string | null, failure: string | null } | null } };

export type ConnectStripeMutationVariables = Exact<{
  eventId: string;
  input: Types.StripeInput;
}>;


export type ConnectStripeMutation = { connectStripe: { __typename: 'Event', id: string, timeZone: string, viewerCan: { __typename: 'EventAbilities', own: boolean }, paymentAccount: { __typename: 'PaymentAccount', provider: Types.PaymentProvider, organizationSlug: string | null, isTest: boolean, connectedAt: string, notifiedAt: string | null, failure: string | null } | null } };

export type DisconnectPaymentAccountMutationVariables = Exact<{
  eventId: string;
}>;


export type DisconnectPaymentAccountMutation = { disconnectPaymentAccount: { __typename: 'Event', id: string, timeZone: string, viewerCan: { __typename: 'EventAbilities', own: boolean }, paymentAccount: { __typename: 'PaymentAccount', provider: Types.PaymentProvider, organizationSlug: string | null, isTest: boolean, connectedAt: string, notifiedAt: string | null, failure: string | null } | null } };

export const TermsEventFragmentDoc = gql`
    fragment TermsEvent on Event {
  id
  eventDate
  timeZone
  freeCancellationHours
  viewerCan {
    edit
  }
  paymentTerms {
    version
    collectsOnline
    holdMinutes
    offlineMethods
    membershipCents
    acceptsDonations
    depositCents
    graceDays
    balanceDaysBefore
    sendsReminders
    refundSteps {
      daysBefore
      percent
    }
  }
}
    `;
export const PayeeEventFragmentDoc = gql`
    fragment PayeeEvent on Event {
  id
  viewerCan {
    own
  }
  payee {
    name
    address
    iban
    bic
    instructions
  }
}
    `;
export const OnlineEventFragmentDoc = gql`
    fragment OnlineEvent on Event {
  id
  timeZone
  viewerCan {
    own
  }
  paymentAccount {
    provider
    organizationSlug
    isTest
    connectedAt
    notifiedAt
    failure
  }
}
    `;
export const TreasurySettingsDocument = gql`
    query TreasurySettings($eventId: ID!) {
  event(id: $eventId) {
    ...TermsEvent
    ...PayeeEvent
    ...OnlineEvent
  }
}
    ${TermsEventFragmentDoc}
${PayeeEventFragmentDoc}
${OnlineEventFragmentDoc}`;

/**
 * __useTreasurySettingsQuery__
 *
 * To run a query within a React component, call `useTreasurySettingsQuery` and pass it any options that fit your needs.
 * When your component renders, `useTreasurySettingsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTreasurySettingsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useTreasurySettingsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TreasurySettingsQuery, TreasurySettingsQueryVariables> & ({ variables: TreasurySettingsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TreasurySettingsQuery, TreasurySettingsQueryVariables>(TreasurySettingsDocument, options);
      }
export function useTreasurySettingsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TreasurySettingsQuery, TreasurySettingsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TreasurySettingsQuery, TreasurySettingsQueryVariables>(TreasurySettingsDocument, options);
        }
// @ts-ignore
export function useTreasurySettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TreasurySettingsQuery, TreasurySettingsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TreasurySettingsQuery, TreasurySettingsQueryVariables>;
export function useTreasurySettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TreasurySettingsQuery, TreasurySettingsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TreasurySettingsQuery | undefined, TreasurySettingsQueryVariables>;
export function useTreasurySettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TreasurySettingsQuery, TreasurySettingsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TreasurySettingsQuery, TreasurySettingsQueryVariables>(TreasurySettingsDocument, options);
        }
export type TreasurySettingsQueryHookResult = ReturnType<typeof useTreasurySettingsQuery>;
export type TreasurySettingsLazyQueryHookResult = ReturnType<typeof useTreasurySettingsLazyQuery>;
export type TreasurySettingsSuspenseQueryHookResult = ReturnType<typeof useTreasurySettingsSuspenseQuery>;
export const NotificationUrlDocument = gql`
    query NotificationUrl($eventId: ID!, $provider: PaymentProvider!) {
  event(id: $eventId) {
    id
    notificationUrl(provider: $provider)
  }
}
    `;

/**
 * __useNotificationUrlQuery__
 *
 * To run a query within a React component, call `useNotificationUrlQuery` and pass it any options that fit your needs.
 * When your component renders, `useNotificationUrlQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useNotificationUrlQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      provider: // value for 'provider'
 *   },
 * });
 */
export function useNotificationUrlQuery(baseOptions: ApolloReactHooks.QueryHookOptions<NotificationUrlQuery, NotificationUrlQueryVariables> & ({ variables: NotificationUrlQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<NotificationUrlQuery, NotificationUrlQueryVariables>(NotificationUrlDocument, options);
      }
export function useNotificationUrlLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<NotificationUrlQuery, NotificationUrlQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<NotificationUrlQuery, NotificationUrlQueryVariables>(NotificationUrlDocument, options);
        }
// @ts-ignore
export function useNotificationUrlSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<NotificationUrlQuery, NotificationUrlQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<NotificationUrlQuery, NotificationUrlQueryVariables>;
export function useNotificationUrlSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<NotificationUrlQuery, NotificationUrlQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<NotificationUrlQuery | undefined, NotificationUrlQueryVariables>;
export function useNotificationUrlSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<NotificationUrlQuery, NotificationUrlQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<NotificationUrlQuery, NotificationUrlQueryVariables>(NotificationUrlDocument, options);
        }
export type NotificationUrlQueryHookResult = ReturnType<typeof useNotificationUrlQuery>;
export type NotificationUrlLazyQueryHookResult = ReturnType<typeof useNotificationUrlLazyQuery>;
export type NotificationUrlSuspenseQueryHookResult = ReturnType<typeof useNotificationUrlSuspenseQuery>;
export const SetPaymentTermsDocument = gql`
    mutation SetPaymentTerms($eventId: ID!, $input: PaymentTermsInput!, $chargeRegistered: Boolean!) {
  setPaymentTerms(
    eventId: $eventId
    input: $input
    chargeRegistered: $chargeRegistered
  ) {
    ...TermsEvent
  }
}
    ${TermsEventFragmentDoc}`;

/**
 * __useSetPaymentTermsMutation__
 *
 * To run a mutation, you first call `useSetPaymentTermsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetPaymentTermsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setPaymentTermsMutation, { data, loading, error }] = useSetPaymentTermsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *      chargeRegistered: // value for 'chargeRegistered'
 *   },
 * });
 */
export function useSetPaymentTermsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetPaymentTermsMutation, SetPaymentTermsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetPaymentTermsMutation, SetPaymentTermsMutationVariables>(SetPaymentTermsDocument, options);
      }
export type SetPaymentTermsMutationHookResult = ReturnType<typeof useSetPaymentTermsMutation>;
export const SetFreeCancellationDocument = gql`
    mutation SetFreeCancellation($eventId: ID!, $hours: Int!) {
  updateEvent(id: $eventId, input: {freeCancellationHours: $hours}) {
    id
    version
    freeCancellationHours
    freeCancellationUntil
  }
}
    `;

/**
 * __useSetFreeCancellationMutation__
 *
 * To run a mutation, you first call `useSetFreeCancellationMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetFreeCancellationMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setFreeCancellationMutation, { data, loading, error }] = useSetFreeCancellationMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      hours: // value for 'hours'
 *   },
 * });
 */
export function useSetFreeCancellationMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetFreeCancellationMutation, SetFreeCancellationMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetFreeCancellationMutation, SetFreeCancellationMutationVariables>(SetFreeCancellationDocument, options);
      }
export type SetFreeCancellationMutationHookResult = ReturnType<typeof useSetFreeCancellationMutation>;
export const SetPayeeDocument = gql`
    mutation SetPayee($eventId: ID!, $input: PayeeInput!) {
  setPayee(eventId: $eventId, input: $input) {
    ...PayeeEvent
  }
}
    ${PayeeEventFragmentDoc}`;

/**
 * __useSetPayeeMutation__
 *
 * To run a mutation, you first call `useSetPayeeMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetPayeeMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setPayeeMutation, { data, loading, error }] = useSetPayeeMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useSetPayeeMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetPayeeMutation, SetPayeeMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetPayeeMutation, SetPayeeMutationVariables>(SetPayeeDocument, options);
      }
export type SetPayeeMutationHookResult = ReturnType<typeof useSetPayeeMutation>;
export const ConnectHelloAssoDocument = gql`
    mutation ConnectHelloAsso($eventId: ID!, $input: HelloAssoInput!) {
  connectHelloAsso(eventId: $eventId, input: $input) {
    ...OnlineEvent
  }
}
    ${OnlineEventFragmentDoc}`;

/**
 * __useConnectHelloAssoMutation__
 *
 * To run a mutation, you first call `useConnectHelloAssoMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useConnectHelloAssoMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [connectHelloAssoMutation, { data, loading, error }] = useConnectHelloAssoMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useConnectHelloAssoMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ConnectHelloAssoMutation, ConnectHelloAssoMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ConnectHelloAssoMutation, ConnectHelloAssoMutationVariables>(ConnectHelloAssoDocument, options);
      }
export type ConnectHelloAssoMutationHookResult = ReturnType<typeof useConnectHelloAssoMutation>;
export const ConnectStripeDocument = gql`
    mutation ConnectStripe($eventId: ID!, $input: StripeInput!) {
  connectStripe(eventId: $eventId, input: $input) {
    ...OnlineEvent
  }
}
    ${OnlineEventFragmentDoc}`;

/**
 * __useConnectStripeMutation__
 *
 * To run a mutation, you first call `useConnectStripeMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useConnectStripeMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [connectStripeMutation, { data, loading, error }] = useConnectStripeMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useConnectStripeMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ConnectStripeMutation, ConnectStripeMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ConnectStripeMutation, ConnectStripeMutationVariables>(ConnectStripeDocument, options);
      }
export type ConnectStripeMutationHookResult = ReturnType<typeof useConnectStripeMutation>;
export const DisconnectPaymentAccountDocument = gql`
    mutation DisconnectPaymentAccount($eventId: ID!) {
  disconnectPaymentAccount(eventId: $eventId) {
    ...OnlineEvent
  }
}
    ${OnlineEventFragmentDoc}`;

/**
 * __useDisconnectPaymentAccountMutation__
 *
 * To run a mutation, you first call `useDisconnectPaymentAccountMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDisconnectPaymentAccountMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [disconnectPaymentAccountMutation, { data, loading, error }] = useDisconnectPaymentAccountMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useDisconnectPaymentAccountMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DisconnectPaymentAccountMutation, DisconnectPaymentAccountMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DisconnectPaymentAccountMutation, DisconnectPaymentAccountMutationVariables>(DisconnectPaymentAccountDocument, options);
      }
export type DisconnectPaymentAccountMutationHookResult = ReturnType<typeof useDisconnectPaymentAccountMutation>;