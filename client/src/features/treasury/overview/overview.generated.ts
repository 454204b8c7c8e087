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
export type TreasuryOverviewQueryVariables = Exact<{
  eventId: string;
}>;


export type TreasuryOverviewQuery = { event: { __typename: 'Event', id: string, status: Types.EventStatus, finances: { __typename: 'Finances', overdueCents: number, totals: { __typename: 'MoneyTotals', expectedCents: number, receivedCents: number, refundedCents: number, outstandingCents: number, toRefundCents: number }, memberships: { __typename: 'SideTotal', count: number, expectedCents: number, receivedCents: number }, donations: { __typename: 'SideTotal', count: number, expectedCents: number, receivedCents: number }, byTier: Array<{ __typename: 'TierTotals', name: string, totals: { __typename: 'MoneyTotals', expectedCents: number, receivedCents: number, refundedCents: number, outstandingCents: number, toRefundCents: number } }>, byMethod: Array<{ __typename: 'MethodTotals', method: Types.PaymentMethod, receivedCents: number, refundedCents: number }> } | null, paymentAccount: { __typename: 'PaymentAccount', failure: string | null, isTest: boolean } | null, paymentAlerts: Array<{ __typename: 'PaymentAlert', id: string, text: string, createdAt: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null } | null };

export type EventFinancesFragment = { __typename: 'Finances', overdueCents: number, totals: { __typename: 'MoneyTotals', expectedCents: number, receivedCents: number, refundedCents: number, outstandingCents: number, toRefundCents: number }, memberships: { __typename: 'SideTotal', count: number, expectedCents: number, receivedCents: number }, donations: { __typename: 'SideTotal', count: number, expectedCents: number, receivedCents: number }, byTier: Array<{ __typename: 'TierTotals', name: string, totals: { __typename: 'MoneyTotals', expectedCents: number, receivedCents: number, refundedCents: number, outstandingCents: number, toRefundCents: number } }>, byMethod: Array<{ __typename: 'MethodTotals', method: Types.PaymentMethod, receivedCents: number, refundedCents: number }> };

export type TreasuryTotalsFragment = { __typename: 'MoneyTotals', expectedCents: number, receivedCents: number, refundedCents: number, outstandingCents: number, toRefundCents: number };

export type PaymentAlertsFragment = { __typename: 'Event', id: string, paymentAlerts: Array<{ __typename: 'PaymentAlert', id: string, text: string, createdAt: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export type DismissPaymentAlertMutationVariables = Exact<{
  id: string;
}>;


export type DismissPaymentAlertMutation = { dismissPaymentAlert: { __typename: 'Event', id: string, paymentAlerts: Array<{ __typename: 'PaymentAlert', id: string, text: string, createdAt: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null } };

export type AccountingFileQueryVariables = Exact<{
  eventId: string;
  list: Types.AccountingList;
  format: Types.FileFormat;
}>;


export type AccountingFileQuery = { accountingFile: { __typename: 'ExportedFile', name: string, contentType: string, base64: string } };

export const TreasuryTotalsFragmentDoc = gql`
    fragment TreasuryTotals on MoneyTotals {
  expectedCents
  receivedCents
  refundedCents
  outstandingCents
  toRefundCents
}
    `;
export const EventFinancesFragmentDoc = gql`
    fragment EventFinances on Finances {
  totals {
    ...TreasuryTotals
  }
  overdueCents
  memberships {
    count
    expectedCents
    receivedCents
  }
  donations {
    count
    expectedCents
    receivedCents
  }
  byTier {
    name
    totals {
      ...TreasuryTotals
    }
  }
  byMethod {
    method
    receivedCents
    refundedCents
  }
}
    `;
export const PaymentAlertsFragmentDoc = gql`
    fragment PaymentAlerts on Event {
  id
  paymentAlerts {
    id
    text
    createdAt
    registration {
      id
      user {
        id
        displayName
      }
    }
  }
}
    `;
export const TreasuryOverviewDocument = gql`
    query TreasuryOverview($eventId: ID!) {
  event(id: $eventId) {
    id
    status
    finances {
      ...EventFinances
    }
    paymentAccount {
      failure
      isTest
    }
    ...PaymentAlerts
  }
}
    ${EventFinancesFragmentDoc}
${TreasuryTotalsFragmentDoc}
${PaymentAlertsFragmentDoc}`;

/**
 * __useTreasuryOverviewQuery__
 *
 * To run a query within a React component, call `useTreasuryOverviewQuery` and pass it any options that fit your needs.
 * When your component renders, `useTreasuryOverviewQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTreasuryOverviewQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useTreasuryOverviewQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TreasuryOverviewQuery, TreasuryOverviewQueryVariables> & ({ variables: TreasuryOverviewQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TreasuryOverviewQuery, TreasuryOverviewQueryVariables>(TreasuryOverviewDocument, options);
      }
export function useTreasuryOverviewLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TreasuryOverviewQuery, TreasuryOverviewQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TreasuryOverviewQuery, TreasuryOverviewQueryVariables>(TreasuryOverviewDocument, options);
        }
// @ts-ignore
export function useTreasuryOverviewSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TreasuryOverviewQuery, TreasuryOverviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TreasuryOverviewQuery, TreasuryOverviewQueryVariables>;
export function useTreasuryOverviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TreasuryOverviewQuery, TreasuryOverviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TreasuryOverviewQuery | undefined, TreasuryOverviewQueryVariables>;
export function useTreasuryOverviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TreasuryOverviewQuery, TreasuryOverviewQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TreasuryOverviewQuery, TreasuryOverviewQueryVariables>(TreasuryOverviewDocument, options);
        }
export type TreasuryOverviewQueryHookResult = ReturnType<typeof useTreasuryOverviewQuery>;
export type TreasuryOverviewLazyQueryHookResult = ReturnType<typeof useTreasuryOverviewLazyQuery>;
export type TreasuryOverviewSuspenseQueryHookResult = ReturnType<typeof useTreasuryOverviewSuspenseQuery>;
export const DismissPaymentAlertDocument = gql`
    mutation DismissPaymentAlert($id: ID!) {
  dismissPaymentAlert(id: $id) {
    ...PaymentAlerts
  }
}
    ${PaymentAlertsFragmentDoc}`;

/**
 * __useDismissPaymentAlertMutation__
 *
 * To run a mutation, you first call `useDismissPaymentAlertMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDismissPaymentAlertMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [dismissPaymentAlertMutation, { data, loading, error }] = useDismissPaymentAlertMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDismissPaymentAlertMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DismissPaymentAlertMutation, DismissPaymentAlertMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DismissPaymentAlertMutation, DismissPaymentAlertMutationVariables>(DismissPaymentAlertDocument, options);
      }
export type DismissPaymentAlertMutationHookResult = ReturnType<typeof useDismissPaymentAlertMutation>;
export const AccountingFileDocument = gql`
    query AccountingFile($eventId: ID!, $list: AccountingList!, $format: FileFormat!) {
  accountingFile(eventId: $eventId, list: $list, format: $format) {
    name
    contentType
    base64
  }
}
    `;

/**
 * __useAccountingFileQuery__
 *
 * To run a query within a React component, call `useAccountingFileQuery` and pass it any options that fit your needs.
 * When your component renders, `useAccountingFileQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAccountingFileQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      list: // value for 'list'
 *      format: // value for 'format'
 *   },
 * });
 */
export function useAccountingFileQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AccountingFileQuery, AccountingFileQueryVariables> & ({ variables: AccountingFileQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AccountingFileQuery, AccountingFileQueryVariables>(AccountingFileDocument, options);
      }
export function useAccountingFileLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AccountingFileQuery, AccountingFileQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AccountingFileQuery, AccountingFileQueryVariables>(AccountingFileDocument, options);
        }
// @ts-ignore
export function useAccountingFileSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AccountingFileQuery, AccountingFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AccountingFileQuery, AccountingFileQueryVariables>;
export function useAccountingFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AccountingFileQuery, AccountingFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AccountingFileQuery | undefined, AccountingFileQueryVariables>;
export function useAccountingFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AccountingFileQuery, AccountingFileQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AccountingFileQuery, AccountingFileQueryVariables>(AccountingFileDocument, options);
        }
export type AccountingFileQueryHookResult = ReturnType<typeof useAccountingFileQuery>;
export type AccountingFileLazyQueryHookResult = ReturnType<typeof useAccountingFileLazyQuery>;
export type AccountingFileSuspenseQueryHookResult = ReturnType<typeof useAccountingFileSuspenseQuery>;