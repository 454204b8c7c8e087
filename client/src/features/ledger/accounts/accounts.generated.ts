// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { AccountStandingFragmentDoc, MoneyAccountFragmentDoc } from '../team/account.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type MoneyAccountsQueryVariables = Exact<{
  eventId: string;
}>;


export type MoneyAccountsQuery = { event: { __typename: 'Event', id: string, registrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, user: { __typename: 'User', id: string, displayName: string }, balance: { __typename: 'Balance', chargedCents: number, paidCents: number, dueCents: number } | null, payment: { __typename: 'PaymentStanding', reference: string, overdueCents: number, provider: Types.PaymentProvider | null, isProcessing: boolean, membershipCents: number, isMember: boolean, isMembershipChecked: boolean, donationCents: number, owedCents: number, refundingCents: number, refundableCents: number, refundableOnlineCents: number, refundAdvice: string | null, remindedAt: string | null, instalments: Array<{ __typename: 'Instalment', kind: Types.InstalmentKind, amountCents: number, dueOn: string | null, isOverdue: boolean }>, viewerCan: { __typename: 'PaymentAbilities', checkPayments: boolean, setMembership: boolean, setDonation: boolean } } | null }> | null } | null };

export type RefundAllOwedMutationVariables = Exact<{
  eventId: string;
}>;


export type RefundAllOwedMutation = { refundAllOwed: number };


export const MoneyAccountsDocument = gql`
    query MoneyAccounts($eventId: ID!) {
  event(id: $eventId) {
    id
    registrations {
      ...MoneyAccount
    }
  }
}
    ${MoneyAccountFragmentDoc}
${AccountStandingFragmentDoc}`;

/**
 * __useMoneyAccountsQuery__
 *
 * To run a query within a React component, call `useMoneyAccountsQuery` and pass it any options that fit your needs.
 * When your component renders, `useMoneyAccountsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMoneyAccountsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useMoneyAccountsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MoneyAccountsQuery, MoneyAccountsQueryVariables> & ({ variables: MoneyAccountsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MoneyAccountsQuery, MoneyAccountsQueryVariables>(MoneyAccountsDocument, options);
      }
export function useMoneyAccountsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MoneyAccountsQuery, MoneyAccountsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MoneyAccountsQuery, MoneyAccountsQueryVariables>(MoneyAccountsDocument, options);
        }
// @ts-ignore
export function useMoneyAccountsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MoneyAccountsQuery, MoneyAccountsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MoneyAccountsQuery, MoneyAccountsQueryVariables>;
export function useMoneyAccountsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MoneyAccountsQuery, MoneyAccountsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MoneyAccountsQuery | undefined, MoneyAccountsQueryVariables>;
export function useMoneyAccountsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MoneyAccountsQuery, MoneyAccountsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MoneyAccountsQuery, MoneyAccountsQueryVariables>(MoneyAccountsDocument, options);
        }
export type MoneyAccountsQueryHookResult = ReturnType<typeof useMoneyAccountsQuery>;
export type MoneyAccountsLazyQueryHookResult = ReturnType<typeof useMoneyAccountsLazyQuery>;
export type MoneyAccountsSuspenseQueryHookResult = ReturnType<typeof useMoneyAccountsSuspenseQuery>;
export const RefundAllOwedDocument = gql`
    mutation RefundAllOwed($eventId: ID!) {
  refundAllOwed(eventId: $eventId)
}
    `;

/**
 * __useRefundAllOwedMutation__
 *
 * To run a mutation, you first call `useRefundAllOwedMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRefundAllOwedMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [refundAllOwedMutation, { data, loading, error }] = useRefundAllOwedMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useRefundAllOwedMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RefundAllOwedMutation, RefundAllOwedMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RefundAllOwedMutation, RefundAllOwedMutationVariables>(RefundAllOwedDocument, options);
      }
export type RefundAllOwedMutationHookResult = ReturnType<typeof useRefundAllOwedMutation>;