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
export type PaymentQueryVariables = Exact<{
  id: string;
}>;


export type PaymentQuery = { registration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, user: { __typename: 'User', id: string, firstName: string }, balance: { __typename: 'Balance', paidCents: number, dueCents: number } | null, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, method: Types.PaymentMethod | null, amountCents: number, createdAt: string }> | null, event: { __typename: 'Event', id: string, timeZone: string, paymentTerms: { __typename: 'PaymentTerms', offlineMethods: Array<Types.PaymentMethod> } } | null, payment: { __typename: 'PaymentStanding', reference: string, provider: Types.PaymentProvider | null, isTest: boolean, leastPayableCents: number, hasOpenCheckout: boolean, isProcessing: boolean, membershipCents: number, isMember: boolean, donationCents: number, owedCents: number, refundingCents: number, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, payee: { __typename: 'Payee', name: string, address: string | null, iban: string | null, bic: string | null, instructions: string | null } | null, viewerCan: { __typename: 'PaymentAbilities', startCheckout: boolean, payOffline: boolean, checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } | null };

export type StartCheckoutMutationVariables = Exact<{
  id: string;
  amountCents?: number | null | undefined;
}>;


export type StartCheckoutMutation = { startCheckout: { __typename: 'CheckoutStart', url: string | null, registration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, user: { __typename: 'User', id: string, firstName: string }, balance: { __typename: 'Balance', paidCents: number, dueCents: number } | null, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, method: Types.PaymentMethod | null, amountCents: number, createdAt: string }> | null, event: { __typename: 'Event', id: string, timeZone: string, paymentTerms: { __typename: 'PaymentTerms', offlineMethods: Array<Types.PaymentMethod> } } | null, payment: { __typename: 'PaymentStanding', reference: string, provider: Types.PaymentProvider | null, isTest: boolean, leastPayableCents: number, hasOpenCheckout: boolean, isProcessing: boolean, membershipCents: number, isMember: boolean, donationCents: number, owedCents: number, refundingCents: number, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, payee: { __typename: 'Payee', name: string, address: string | null, iban: string | null, bic: string | null, instructions: string | null } | null, viewerCan: { __typename: 'PaymentAbilities', startCheckout: boolean, payOffline: boolean, checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } } };

export type CheckPaymentsMutationVariables = Exact<{
  id: string;
}>;


export type CheckPaymentsMutation = { checkPayments: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, user: { __typename: 'User', id: string, firstName: string }, balance: { __typename: 'Balance', paidCents: number, dueCents: number } | null, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, method: Types.PaymentMethod | null, amountCents: number, createdAt: string }> | null, event: { __typename: 'Event', id: string, timeZone: string, paymentTerms: { __typename: 'PaymentTerms', offlineMethods: Array<Types.PaymentMethod> } } | null, payment: { __typename: 'PaymentStanding', reference: string, provider: Types.PaymentProvider | null, isTest: boolean, leastPayableCents: number, hasOpenCheckout: boolean, isProcessing: boolean, membershipCents: number, isMember: boolean, donationCents: number, owedCents: number, refundingCents: number, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, payee: { __typename: 'Payee', name: string, address: string | null, iban: string | null, bic: string | null, instructions: string | null } | null, viewerCan: { __typename: 'PaymentAbilities', startCheckout: boolean, payOffline: boolean, checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } };

export type PayOfflineMutationVariables = Exact<{
  id: string;
}>;


export type PayOfflineMutation = { payOffline: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, user: { __typename: 'User', id: string, firstName: string }, balance: { __typename: 'Balance', paidCents: number, dueCents: number } | null, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, method: Types.PaymentMethod | null, amountCents: number, createdAt: string }> | null, event: { __typename: 'Event', id: string, timeZone: string, paymentTerms: { __typename: 'PaymentTerms', offlineMethods: Array<Types.PaymentMethod> } } | null, payment: { __typename: 'PaymentStanding', reference: string, provider: Types.PaymentProvider | null, isTest: boolean, leastPayableCents: number, hasOpenCheckout: boolean, isProcessing: boolean, membershipCents: number, isMember: boolean, donationCents: number, owedCents: number, refundingCents: number, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, payee: { __typename: 'Payee', name: string, address: string | null, iban: string | null, bic: string | null, instructions: string | null } | null, viewerCan: { __typename: 'PaymentAbilities', startCheckout: boolean, payOffline: boolean, checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } };

export type DeclareMembershipMutationVariables = Exact<{
  id: string;
  isMember: boolean;
}>;


export type DeclareMembershipMutation = { setMembership: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, user: { __typename: 'User', id: string, firstName: string }, balance: { __typename: 'Balance', paidCents: number, dueCents: number } | null, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, method: Types.PaymentMethod | null, amountCents: number, createdAt: string }> | null, event: { __typename: 'Event', id: string, timeZone: string, paymentTerms: { __typename: 'PaymentTerms', offlineMethods: Array<Types.PaymentMethod> } } | null, payment: { __typename: 'PaymentStanding', reference: string, provider: Types.PaymentProvider | null, isTest: boolean, leastPayableCents: number, hasOpenCheckout: boolean, isProcessing: boolean, membershipCents: number, isMember: boolean, donationCents: number, owedCents: number, refundingCents: number, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, payee: { __typename: 'Payee', name: string, address: string | null, iban: string | null, bic: string | null, instructions: string | null } | null, viewerCan: { __typename: 'PaymentAbilities', startCheckout: boolean, payOffline: boolean, checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } };

export type DonateMutationVariables = Exact<{
  id: string;
  amountCents: number;
}>;


export type DonateMutation = { setDonation: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, user: { __typename: 'User', id: string, firstName: string }, balance: { __typename: 'Balance', paidCents: number, dueCents: number } | null, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, method: Types.PaymentMethod | null, amountCents: number, createdAt: string }> | null, event: { __typename: 'Event', id: string, timeZone: string, paymentTerms: { __typename: 'PaymentTerms', offlineMethods: Array<Types.PaymentMethod> } } | null, payment: { __typename: 'PaymentStanding', reference: string, provider: Types.PaymentProvider | null, isTest: boolean, leastPayableCents: number, hasOpenCheckout: boolean, isProcessing: boolean, membershipCents: number, isMember: boolean, donationCents: number, owedCents: number, refundingCents: number, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, payee: { __typename: 'Payee', name: string, address: string | null, iban: string | null, bic: string | null, instructions: string | null } | null, viewerCan: { __typename: 'PaymentAbilities', startCheckout: boolean, payOffline: boolean, checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } };

export type PayerFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, user: { __typename: 'User', id: string, firstName: string }, balance: { __typename: 'Balance', paidCents: number, dueCents: number } | null, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, method: Types.PaymentMethod | null, amountCents: number, createdAt: string }> | null, event: { __typename: 'Event', id: string, timeZone: string, paymentTerms: { __typename: 'PaymentTerms', offlineMethods: Array<Types.PaymentMethod> } } | null, payment: { __typename: 'PaymentStanding', reference: string, provider: Types.PaymentProvider | null, isTest: boolean, leastPayableCents: number, hasOpenCheckout: boolean, isProcessing: boolean, membershipCents: number, isMember: boolean, donationCents: number, owedCents: number, refundingCents: number, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, payee: { __typename: 'Payee', name: string, address: string | null, iban: string | null, bic: string | null, instructions: string | null } | null, viewerCan: { __typename: 'PaymentAbilities', startCheckout: boolean, payOffline: boolean, checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null };

export const PayerFragmentDoc = gql`
    fragment Payer on Registration {
  id
  status
  pendingReason
  holdUntil
  user {
    id
    firstName
  }
  balance {
    paidCents
    dueCents
  }
  ledger {
    id
    kind
    method
    amountCents
    createdAt
  }
  event {
    id
    timeZone
    paymentTerms {
      offlineMethods
    }
  }
  payment {
    reference
    instalments {
      kind
      amountCents
      dueOn
      isOverdue
    }
    provider
    isTest
    leastPayableCents
    hasOpenCheckout
    isProcessing
    payee {
      name
      address
      iban
      bic
      instructions
    }
    membershipCents
    isMember
    donationCents
    owedCents
    refundingCents
    viewerCan {
      startCheckout
      payOffline
      checkPayments
      setMembership
      setDonation
    }
  }
}
    `;
export const PaymentDocument = gql`
    query Payment($id: ID!) {
  registration(id: $id) {
    ...Payer
  }
}
    ${PayerFragmentDoc}`;

/**
 * __usePaymentQuery__
 *
 * To run a query within a React component, call `usePaymentQuery` and pass it any options that fit your needs.
 * When your component renders, `usePaymentQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePaymentQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function usePaymentQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PaymentQuery, PaymentQueryVariables> & ({ variables: PaymentQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PaymentQuery, PaymentQueryVariables>(PaymentDocument, options);
      }
export function usePaymentLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PaymentQuery, PaymentQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PaymentQuery, PaymentQueryVariables>(PaymentDocument, options);
        }
// @ts-ignore
export function usePaymentSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PaymentQuery, PaymentQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PaymentQuery, PaymentQueryVariables>;
export function usePaymentSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PaymentQuery, PaymentQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PaymentQuery | undefined, PaymentQueryVariables>;
export function usePaymentSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PaymentQuery, PaymentQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PaymentQuery, PaymentQueryVariables>(PaymentDocument, options);
        }
export type PaymentQueryHookResult = ReturnType<typeof usePaymentQuery>;
export type PaymentLazyQueryHookResult = ReturnType<typeof usePaymentLazyQuery>;
export type PaymentSuspenseQueryHookResult = ReturnType<typeof usePaymentSuspenseQuery>;
export const StartCheckoutDocument = gql`
    mutation StartCheckout($id: ID!, $amountCents: Int) {
  startCheckout(registrationId: $id, amountCents: $amountCents) {
    url
    registration {
      ...Payer
    }
  }
}
    ${PayerFragmentDoc}`;

/**
 * __useStartCheckoutMutation__
 *
 * To run a mutation, you first call `useStartCheckoutMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useStartCheckoutMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [startCheckoutMutation, { data, loading, error }] = useStartCheckoutMutation({
 *   variables: {
 *      id: // value for 'id'
 *      amountCents: // value for 'amountCents'
 *   },
 * });
 */
export function useStartCheckoutMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<StartCheckoutMutation, StartCheckoutMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<StartCheckoutMutation, StartCheckoutMutationVariables>(StartCheckoutDocument, options);
      }
export type StartCheckoutMutationHookResult = ReturnType<typeof useStartCheckoutMutation>;
export const CheckPaymentsDocument = gql`
    mutation CheckPayments($id: ID!) {
  checkPayments(registrationId: $id) {
    ...Payer
  }
}
    ${PayerFragmentDoc}`;

/**
 * __useCheckPaymentsMutation__
 *
 * To run a mutation, you first call `useCheckPaymentsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCheckPaymentsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [checkPaymentsMutation, { data, loading, error }] = useCheckPaymentsMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCheckPaymentsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CheckPaymentsMutation, CheckPaymentsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CheckPaymentsMutation, CheckPaymentsMutationVariables>(CheckPaymentsDocument, options);
      }
export type CheckPaymentsMutationHookResult = ReturnType<typeof useCheckPaymentsMutation>;
export const PayOfflineDocument = gql`
    mutation PayOffline($id: ID!) {
  payOffline(registrationId: $id) {
    ...Payer
  }
}
    ${PayerFragmentDoc}`;

/**
 * __usePayOfflineMutation__
 *
 * To run a mutation, you first call `usePayOfflineMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `usePayOfflineMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [payOfflineMutation, { data, loading, error }] = usePayOfflineMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function usePayOfflineMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<PayOfflineMutation, PayOfflineMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<PayOfflineMutation, PayOfflineMutationVariables>(PayOfflineDocument, options);
      }
export type PayOfflineMutationHookResult = ReturnType<typeof usePayOfflineMutation>;
export const DeclareMembershipDocument = gql`
    mutation DeclareMembership($id: ID!, $isMember: Boolean!) {
  setMembership(registrationId: $id, isMember: $isMember) {
    ...Payer
  }
}
    ${PayerFragmentDoc}`;

/**
 * __useDeclareMembershipMutation__
 *
 * To run a mutation, you first call `useDeclareMembershipMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeclareMembershipMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [declareMembershipMutation, { data, loading, error }] = useDeclareMembershipMutation({
 *   variables: {
 *      id: // value for 'id'
 *      isMember: // value for 'isMember'
 *   },
 * });
 */
export function useDeclareMembershipMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeclareMembershipMutation, DeclareMembershipMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeclareMembershipMutation, DeclareMembershipMutationVariables>(DeclareMembershipDocument, options);
      }
export type DeclareMembershipMutationHookResult = ReturnType<typeof useDeclareMembershipMutation>;
export const DonateDocument = gql`
    mutation Donate($id: ID!, $amountCents: Int!) {
  setDonation(registrationId: $id, amountCents: $amountCents) {
    ...Payer
  }
}
    ${PayerFragmentDoc}`;

/**
 * __useDonateMutation__
 *
 * To run a mutation, you first call `useDonateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDonateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [donateMutation, { data, loading, error }] = useDonateMutation({
 *   variables: {
 *      id: // value for 'id'
 *      amountCents: // value for 'amountCents'
 *   },
 * });
 */
export function useDonateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DonateMutation, DonateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DonateMutation, DonateMutationVariables>(DonateDocument, options);
      }
export type DonateMutationHookResult = ReturnType<typeof useDonateMutation>;