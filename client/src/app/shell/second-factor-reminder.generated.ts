// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SecondFactorReminderQueryVariables = Exact<{ [key: string]: never; }>;


export type SecondFactorReminderQuery = { account: { __typename: 'Account', id: string, needsSecondFactor: boolean, hasSecondFactor: boolean } };


export const SecondFactorReminderDocument = gql`
    query SecondFactorReminder {
  account {
    id
    needsSecondFactor
    hasSecondFactor
  }
}
    `;

/**
 * __useSecondFactorReminderQuery__
 *
 * To run a query within a React component, call `useSecondFactorReminderQuery` and pass it any options that fit your needs.
 * When your component renders, `useSecondFactorReminderQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSecondFactorReminderQuery({
 *   variables: {
 *   },
 * });
 */
export function useSecondFactorReminderQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<SecondFactorReminderQuery, SecondFactorReminderQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SecondFactorReminderQuery, SecondFactorReminderQueryVariables>(SecondFactorReminderDocument, options);
      }
export function useSecondFactorReminderLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SecondFactorReminderQuery, SecondFactorReminderQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SecondFactorReminderQuery, SecondFactorReminderQueryVariables>(SecondFactorReminderDocument, options);
        }
// @ts-ignore
export function useSecondFactorReminderSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SecondFactorReminderQuery, SecondFactorReminderQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SecondFactorReminderQuery, SecondFactorReminderQueryVariables>;
export function useSecondFactorReminderSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SecondFactorReminderQuery, SecondFactorReminderQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SecondFactorReminderQuery | undefined, SecondFactorReminderQueryVariables>;
export function useSecondFactorReminderSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SecondFactorReminderQuery, SecondFactorReminderQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SecondFactorReminderQuery, SecondFactorReminderQueryVariables>(SecondFactorReminderDocument, options);
        }
export type SecondFactorReminderQueryHookResult = ReturnType<typeof useSecondFactorReminderQuery>;
export type SecondFactorReminderLazyQueryHookResult = ReturnType<typeof useSecondFactorReminderLazyQuery>;
export type SecondFactorReminderSuspenseQueryHookResult = ReturnType<typeof useSecondFactorReminderSuspenseQuery>;