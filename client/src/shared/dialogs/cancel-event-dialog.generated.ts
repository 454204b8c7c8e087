// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CancelEventMutationVariables = Exact<{
  id: string;
  message?: string | null | undefined;
}>;


export type CancelEventMutation = { cancelEvent: { __typename: 'Event', id: string, version: number, status: Types.EventStatus, displayStatus: Types.EventDisplayStatus, cancellationMessage: string | null, viewerCan: { __typename: 'EventAbilities', manageMoney: boolean } } };

export type OwedAfterCancellingQueryVariables = Exact<{
  id: string;
}>;


export type OwedAfterCancellingQuery = { event: { __typename: 'Event', id: string, finances: { __typename: 'Finances', totals: { __typename: 'MoneyTotals', toRefundCents: number } } | null } | null };


export const CancelEventDocument = gql`
    mutation CancelEvent($id: ID!, $message: String) {
  cancelEvent(id: $id, message: $message) {
    id
    version
    status
    displayStatus
    cancellationMessage
    viewerCan {
      manageMoney
    }
  }
}
    `;

/**
 * __useCancelEventMutation__
 *
 * To run a mutation, you first call `useCancelEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCancelEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [cancelEventMutation, { data, loading, error }] = useCancelEventMutation({
 *   variables: {
 *      id: // value for 'id'
 *      message: // value for 'message'
 *   },
 * });
 */
export function useCancelEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CancelEventMutation, CancelEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CancelEventMutation, CancelEventMutationVariables>(CancelEventDocument, options);
      }
export type CancelEventMutationHookResult = ReturnType<typeof useCancelEventMutation>;
export const OwedAfterCancellingDocument = gql`
    query OwedAfterCancelling($id: ID!) {
  event(id: $id) {
    id
    finances {
      totals {
        toRefundCents
      }
    }
  }
}
    `;

/**
 * __useOwedAfterCancellingQuery__
 *
 * To run a query within a React component, call `useOwedAfterCancellingQuery` and pass it any options that fit your needs.
 * When your component renders, `useOwedAfterCancellingQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useOwedAfterCancellingQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useOwedAfterCancellingQuery(baseOptions: ApolloReactHooks.QueryHookOptions<OwedAfterCancellingQuery, OwedAfterCancellingQueryVariables> & ({ variables: OwedAfterCancellingQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<OwedAfterCancellingQuery, OwedAfterCancellingQueryVariables>(OwedAfterCancellingDocument, options);
      }
export function useOwedAfterCancellingLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<OwedAfterCancellingQuery, OwedAfterCancellingQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<OwedAfterCancellingQuery, OwedAfterCancellingQueryVariables>(OwedAfterCancellingDocument, options);
        }
// @ts-ignore
export function useOwedAfterCancellingSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<OwedAfterCancellingQuery, OwedAfterCancellingQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OwedAfterCancellingQuery, OwedAfterCancellingQueryVariables>;
export function useOwedAfterCancellingSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OwedAfterCancellingQuery, OwedAfterCancellingQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OwedAfterCancellingQuery | undefined, OwedAfterCancellingQueryVariables>;
export function useOwedAfterCancellingSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OwedAfterCancellingQuery, OwedAfterCancellingQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<OwedAfterCancellingQuery, OwedAfterCancellingQueryVariables>(OwedAfterCancellingDocument, options);
        }
export type OwedAfterCancellingQueryHookResult = ReturnType<typeof useOwedAfterCancellingQuery>;
export type OwedAfterCancellingLazyQueryHookResult = ReturnType<typeof useOwedAfterCancellingLazyQuery>;
export type OwedAfterCancellingSuspenseQueryHookResult = ReturnType<typeof useOwedAfterCancellingSuspenseQuery>;