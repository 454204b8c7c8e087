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
export type MoneyAccountFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, user: { __typename: 'User', id: string, displayName: string }, balance: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, payment: { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null };

export type AccountStandingFragment = { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } };

export type RefundPaymentMutationVariables = Exact<{
  id: string;
  amountCents: number;
  refundableCents: number;
}>;


export type RefundPaymentMutation = { refundPayment: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, user: { __typename: 'User', id: string, displayName: string }, balance: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, payment: { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } };

export type CheckAccountPaymentsMutationVariables = Exact<{
  id: string;
}>;


export type CheckAccountPaymentsMutation = { checkPayments: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, user: { __typename: 'User', id: string, displayName: string }, balance: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, payment: { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } };

export type CheckMembershipMutationVariables = Exact<{
  id: string;
  isMember: boolean;
}>;


export type CheckMembershipMutation = { setMembership: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, user: { __typename: 'User', id: string, displayName: string }, balance: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, payment: { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } };

export type CorrectDonationMutationVariables = Exact<{
  id: string;
  amountCents: number;
}>;


export type CorrectDonationMutation = { setDonation: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, user: { __typename: 'User', id: string, displayName: string }, balance: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, payment: { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } };

export type RemindToPayMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type RemindToPayMutation = { remindToPay: number };

export const AccountStandingFragmentDoc = gql`
    fragment AccountStanding on PaymentStanding {
  reference
  instalments {
    kind
    amountCents
    dueOn
    isOverdue
  }
  overdueCents
  provider
  isProcessing
  membershipCents
  isMember
  isMembershipChecked
  donationCents
  owedCents
  refundingCents
  refundableCents
  refundableOnlineCents
  refundAdvice
  remindedAt
  viewerCan {
    checkPayments
    setMembership
    setDonation
  }
}
    `;
export const MoneyAccountFragmentDoc = gql`
    fragment MoneyAccount on Registration {
  id
  status
  pendingReason
  waitingPosition
  user {
    id
    displayName
  }
  balance {
    chargedCents
    paidCents
    dueCents
  }
  payment {
    ...AccountStanding
  }
}
    `;
export const RefundPaymentDocument = gql`
    mutation RefundPayment($id: ID!, $amountCents: Int!, $refundableCents: Int!) {
  refundPayment(
    registrationId: $id
    amountCents: $amountCents
    refundableCents: $refundableCents
  ) {
    ...MoneyAccount
  }
}
    ${MoneyAccountFragmentDoc}
${AccountStandingFragmentDoc}`;

/**
 * __useRefundPaymentMutation__
 *
 * To run a mutation, you first call `useRefundPaymentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRefundPaymentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [refundPaymentMutation, { data, loading, error }] = useRefundPaymentMutation({
 *   variables: {
 *      id: // value for 'id'
 *      amountCents: // value for 'amountCents'
 *      refundableCents: // value for 'refundableCents'
 *   },
 * });
 */
export function useRefundPaymentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RefundPaymentMutation, RefundPaymentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RefundPaymentMutation, RefundPaymentMutationVariables>(RefundPaymentDocument, options);
      }
export type RefundPaymentMutationHookResult = ReturnType<typeof useRefundPaymentMutation>;
export const CheckAccountPaymentsDocument = gql`
    mutation CheckAccountPayments($id: ID!) {
  checkPayments(registrationId: $id) {
    ...MoneyAccount
  }
}
    ${MoneyAccountFragmentDoc}
${AccountStandingFragmentDoc}`;

/**
 * __useCheckAccountPaymentsMutation__
 *
 * To run a mutation, you first call `useCheckAccountPaymentsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCheckAccountPaymentsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [checkAccountPaymentsMutation, { data, loading, error }] = useCheckAccountPaymentsMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCheckAccountPaymentsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CheckAccountPaymentsMutation, CheckAccountPaymentsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CheckAccountPaymentsMutation, CheckAccountPaymentsMutationVariables>(CheckAccountPaymentsDocument, options);
      }
export type CheckAccountPaymentsMutationHookResult = ReturnType<typeof useCheckAccountPaymentsMutation>;
export const CheckMembershipDocument = gql`
    mutation CheckMembership($id: ID!, $isMember: Boolean!) {
  setMembership(registrationId: $id, isMember: $isMember) {
    ...MoneyAccount
  }
}
    ${MoneyAccountFragmentDoc}
${AccountStandingFragmentDoc}`;

/**
 * __useCheckMembershipMutation__
 *
 * To run a mutation, you first call `useCheckMembershipMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCheckMembershipMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [checkMembershipMutation, { data, loading, error }] = useCheckMembershipMutation({
 *   variables: {
 *      id: // value for 'id'
 *      isMember: // value for 'isMember'
 *   },
 * });
 */
export function useCheckMembershipMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CheckMembershipMutation, CheckMembershipMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CheckMembershipMutation, CheckMembershipMutationVariables>(CheckMembershipDocument, options);
      }
export type CheckMembershipMutationHookResult = ReturnType<typeof useCheckMembershipMutation>;
export const CorrectDonationDocument = gql`
    mutation CorrectDonation($id: ID!, $amountCents: Int!) {
  setDonation(registrationId: $id, amountCents: $amountCents) {
    ...MoneyAccount
  }
}
    ${MoneyAccountFragmentDoc}
${AccountStandingFragmentDoc}`;

/**
 * __useCorrectDonationMutation__
 *
 * To run a mutation, you first call `useCorrectDonationMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCorrectDonationMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [correctDonationMutation, { data, loading, error }] = useCorrectDonationMutation({
 *   variables: {
 *      id: // value for 'id'
 *      amountCents: // value for 'amountCents'
 *   },
 * });
 */
export function useCorrectDonationMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CorrectDonationMutation, CorrectDonationMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CorrectDonationMutation, CorrectDonationMutationVariables>(CorrectDonationDocument, options);
      }
export type CorrectDonationMutationHookResult = ReturnType<typeof useCorrectDonationMutation>;
export const RemindToPayDocument = gql`
    mutation RemindToPay($eventId: ID!, $ids: [ID!]!) {
  remindToPay(eventId: $eventId, ids: $ids)
}
    `;

/**
 * __useRemindToPayMutation__
 *
 * To run a mutation, you first call `useRemindToPayMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRemindToPayMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [remindToPayMutation, { data, loading, error }] = useRemindToPayMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useRemindToPayMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RemindToPayMutation, RemindToPayMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RemindToPayMutation, RemindToPayMutationVariables>(RemindToPayDocument, options);
      }
export type RemindToPayMutationHookResult = ReturnType<typeof useRemindToPayMutation>;