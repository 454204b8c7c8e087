// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CancellationQuoteQueryVariables = Exact<{
  id: string;
}>;


export type CancellationQuoteQuery = { registration: { __typename: 'Registration', id: string, balance: { __typename: 'Balance', paidCents: number, dueCents: number } | null, payment: { __typename: 'PaymentStanding', cancellation: { __typename: 'CancellationQuote', percent: number, dueCents: number } | null } | null } | null };


export const CancellationQuoteDocument = gql`
    query CancellationQuote($id: ID!) {
  registration(id: $id) {
    id
    balance {
      paidCents
      dueCents
    }
    payment {
      cancellation {
        percent
        dueCents
      }
    }
  }
}
    `;

/**
 * __useCancellationQuoteQuery__
 *
 * To run a query within a React component, call `useCancellationQuoteQuery` and pass it any options that fit your needs.
 * When your component renders, `useCancellationQuoteQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCancellationQuoteQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCancellationQuoteQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CancellationQuoteQuery, CancellationQuoteQueryVariables> & ({ variables: CancellationQuoteQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CancellationQuoteQuery, CancellationQuoteQueryVariables>(CancellationQuoteDocument, options);
      }
export function useCancellationQuoteLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CancellationQuoteQuery, CancellationQuoteQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CancellationQuoteQuery, CancellationQuoteQueryVariables>(CancellationQuoteDocument, options);
        }
// @ts-ignore
export function useCancellationQuoteSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CancellationQuoteQuery, CancellationQuoteQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CancellationQuoteQuery, CancellationQuoteQueryVariables>;
export function useCancellationQuoteSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CancellationQuoteQuery, CancellationQuoteQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CancellationQuoteQuery | undefined, CancellationQuoteQueryVariables>;
export function useCancellationQuoteSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CancellationQuoteQuery, CancellationQuoteQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CancellationQuoteQuery, CancellationQuoteQueryVariables>(CancellationQuoteDocument, options);
        }
export type CancellationQuoteQueryHookResult = ReturnType<typeof useCancellationQuoteQuery>;
export type CancellationQuoteLazyQueryHookResult = ReturnType<typeof useCancellationQuoteLazyQuery>;
export type CancellationQuoteSuspenseQueryHookResult = ReturnType<typeof useCancellationQuoteSuspenseQuery>;