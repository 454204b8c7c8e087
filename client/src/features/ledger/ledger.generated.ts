// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { AccountStandingFragmentDoc, MoneyAccountFragmentDoc } from './team/account.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type LedgerQueryVariables = Exact<{
  id: string;
  asTeam: boolean;
}>;


export type LedgerQuery = { registration: { __typename: 'Registration', id?: string, status?: Types.RegistrationStatus, pendingReason?: Types.PendingReason | null, waitingPosition?: number | null, event: { __typename: 'Event', id: string, timeZone: string } | null, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, amountCents: number, label: string, method: Types.PaymentMethod | null, createdAt: string, valueDay: string | null, receiptNumber: string | null, isReversible: boolean, author?: { __typename: 'User', id: string, displayName: string } | null }> | null, balance: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, user?: { __typename: 'User', id: string, displayName: string }, payment?: { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } | null };

export type AddLedgerLineMutationVariables = Exact<{
  registrationId: string;
  input: Types.LedgerLineInput;
  asTeam?: boolean;
}>;


export type AddLedgerLineMutation = { addLedgerLine: { __typename: 'Registration', id?: string, status?: Types.RegistrationStatus, pendingReason?: Types.PendingReason | null, waitingPosition?: number | null, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, amountCents: number, label: string, method: Types.PaymentMethod | null, createdAt: string, valueDay: string | null, receiptNumber: string | null, isReversible: boolean, author?: { __typename: 'User', id: string, displayName: string } | null }> | null, balance: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, user?: { __typename: 'User', id: string, displayName: string }, payment?: { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } };

export type ReverseLedgerLineMutationVariables = Exact<{
  id: string;
  asTeam?: boolean;
}>;


export type ReverseLedgerLineMutation = { reverseLedgerLine: { __typename: 'Registration', id?: string, status?: Types.RegistrationStatus, pendingReason?: Types.PendingReason | null, waitingPosition?: number | null, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, amountCents: number, label: string, method: Types.PaymentMethod | null, createdAt: string, valueDay: string | null, receiptNumber: string | null, isReversible: boolean, author?: { __typename: 'User', id: string, displayName: string } | null }> | null, balance: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, user?: { __typename: 'User', id: string, displayName: string }, payment?: { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null } };

export type LedgerStateFragment = { __typename: 'Registration', id: string, ledger: Array<{ __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, amountCents: number, label: string, method: Types.PaymentMethod | null, createdAt: string, valueDay: string | null, receiptNumber: string | null, isReversible: boolean, author?: { __typename: 'User', id: string, displayName: string } | null }> | null, balance: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }> } & { __typename: 'Registration', id?: string, status?: Types.RegistrationStatus, pendingReason?: Types.PendingReason | null, waitingPosition?: number | null, user?: { __typename: 'User', id: string, displayName: string }, balance?: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, payment?: { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null };

export type LedgerEntryFragment = { __typename: 'LedgerLine', id: string, kind: Types.LedgerKind, amountCents: number, label: string, method: Types.PaymentMethod | null, createdAt: string, valueDay: string | null, receiptNumber: string | null, isReversible: boolean, author?: { __typename: 'User', id: string, displayName: string } | null };

export const LedgerEntryFragmentDoc = gql`
    fragment LedgerEntry on LedgerLine {
  id
  kind
  amountCents
  label
  method
  createdAt
  valueDay
  receiptNumber
  isReversible
  author @include(if: $asTeam) {
    id
    displayName
  }
}
    `;
export const LedgerStateFragmentDoc = gql`
    fragment LedgerState on Registration {
  id
  ledger {
    ...LedgerEntry
  }
  balance {
    chargedCents
    paidCents
    dueCents
  }
  ...MoneyAccount @include(if: $asTeam)
  missing {
    kind
    label
  }
}
    `;
export const LedgerDocument = gql`
    query Ledger($id: ID!, $asTeam: Boolean!) {
  registration(id: $id) {
    ...LedgerState
    event {
      id
      timeZone
    }
  }
}
    ${LedgerStateFragmentDoc}
${LedgerEntryFragmentDoc}
${MoneyAccountFragmentDoc}
${AccountStandingFragmentDoc}`;

/**
 * __useLedgerQuery__
 *
 * To run a query within a React component, call `useLedgerQuery` and pass it any options that fit your needs.
 * When your component renders, `useLedgerQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useLedgerQuery({
 *   variables: {
 *      id: // value for 'id'
 *      asTeam: // value for 'asTeam'
 *   },
 * });
 */
export function useLedgerQuery(baseOptions: ApolloReactHooks.QueryHookOptions<LedgerQuery, LedgerQueryVariables> & ({ variables: LedgerQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<LedgerQuery, LedgerQueryVariables>(LedgerDocument, options);
      }
export function useLedgerLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<LedgerQuery, LedgerQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<LedgerQuery, LedgerQueryVariables>(LedgerDocument, options);
        }
// @ts-ignore
export function useLedgerSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<LedgerQuery, LedgerQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<LedgerQuery, LedgerQueryVariables>;
export function useLedgerSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<LedgerQuery, LedgerQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<LedgerQuery | undefined, LedgerQueryVariables>;
export function useLedgerSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<LedgerQuery, LedgerQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<LedgerQuery, LedgerQueryVariables>(LedgerDocument, options);
        }
export type LedgerQueryHookResult = ReturnType<typeof useLedgerQuery>;
export type LedgerLazyQueryHookResult = ReturnType<typeof useLedgerLazyQuery>;
export type LedgerSuspenseQueryHookResult = ReturnType<typeof useLedgerSuspenseQuery>;
export const AddLedgerLineDocument = gql`
    mutation AddLedgerLine($registrationId: ID!, $input: LedgerLineInput!, $asTeam: Boolean! = true) {
  addLedgerLine(registrationId: $registrationId, input: $input) {
    ...LedgerState
  }
}
    ${LedgerStateFragmentDoc}
${LedgerEntryFragmentDoc}
${MoneyAccountFragmentDoc}
${AccountStandingFragmentDoc}`;

/**
 * __useAddLedgerLineMutation__
 *
 * To run a mutation, you first call `useAddLedgerLineMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAddLedgerLineMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [addLedgerLineMutation, { data, loading, error }] = useAddLedgerLineMutation({
 *   variables: {
 *      registrationId: // value for 'registrationId'
 *      input: // value for 'input'
 *      asTeam: // value for 'asTeam'
 *   },
 * });
 */
export function useAddLedgerLineMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AddLedgerLineMutation, AddLedgerLineMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AddLedgerLineMutation, AddLedgerLineMutationVariables>(AddLedgerLineDocument, options);
      }
export type AddLedgerLineMutationHookResult = ReturnType<typeof useAddLedgerLineMutation>;
export const ReverseLedgerLineDocument = gql`
    mutation ReverseLedgerLine($id: ID!, $asTeam: Boolean! = true) {
  reverseLedgerLine(id: $id) {
    ...LedgerState
  }
}
    ${LedgerStateFragmentDoc}
${LedgerEntryFragmentDoc}
${MoneyAccountFragmentDoc}
${AccountStandingFragmentDoc}`;

/**
 * __useReverseLedgerLineMutation__
 *
 * To run a mutation, you first call `useReverseLedgerLineMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReverseLedgerLineMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reverseLedgerLineMutation, { data, loading, error }] = useReverseLedgerLineMutation({
 *   variables: {
 *      id: // value for 'id'
 *      asTeam: // value for 'asTeam'
 *   },
 * });
 */
export function useReverseLedgerLineMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReverseLedgerLineMutation, ReverseLedgerLineMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReverseLedgerLineMutation, ReverseLedgerLineMutationVariables>(ReverseLedgerLineDocument, options);
      }
export type ReverseLedgerLineMutationHookResult = ReturnType<typeof useReverseLedgerLineMutation>;