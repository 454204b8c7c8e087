// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { GenerationRowFragmentDoc } from '../generations/generation.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CreditBalanceFragment = { __typename: 'AiCredits', remaining: number, dailyLimit: number, resetsAt: string };

export type MyCreditsQueryVariables = Exact<{ [key: string]: never; }>;


export type MyCreditsQuery = { aiEngine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, myAiCredits: { __typename: 'AiCredits', remaining: number, dailyLimit: number, resetsAt: string }, myGenerations: Array<{ __typename: 'Generation', id: string, label: string, outcome: Types.GenerationOutcome, failureMessage: string | null, credits: number, inputTokens: number | null, outputTokens: number | null, durationMs: number, createdAt: string, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, user: { __typename: 'User', id: string, displayName: string }, event: { __typename: 'Event', id: string, title: string, secretsWouldSpoilViewer: boolean, viewerCan: { __typename: 'EventAbilities', writeStory: boolean } } | null }> };

export const CreditBalanceFragmentDoc = gql`
    fragment CreditBalance on AiCredits {
  remaining
  dailyLimit
  resetsAt
}
    `;
export const MyCreditsDocument = gql`
    query MyCredits {
  aiEngine {
    provider
    label
  }
  myAiCredits {
    ...CreditBalance
  }
  myGenerations {
    ...GenerationRow
  }
}
    ${CreditBalanceFragmentDoc}
${GenerationRowFragmentDoc}`;

/**
 * __useMyCreditsQuery__
 *
 * To run a query within a React component, call `useMyCreditsQuery` and pass it any options that fit your needs.
 * When your component renders, `useMyCreditsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMyCreditsQuery({
 *   variables: {
 *   },
 * });
 */
export function useMyCreditsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<MyCreditsQuery, MyCreditsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MyCreditsQuery, MyCreditsQueryVariables>(MyCreditsDocument, options);
      }
export function useMyCreditsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MyCreditsQuery, MyCreditsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MyCreditsQuery, MyCreditsQueryVariables>(MyCreditsDocument, options);
        }
// @ts-ignore
export function useMyCreditsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MyCreditsQuery, MyCreditsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyCreditsQuery, MyCreditsQueryVariables>;
export function useMyCreditsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyCreditsQuery, MyCreditsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyCreditsQuery | undefined, MyCreditsQueryVariables>;
export function useMyCreditsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyCreditsQuery, MyCreditsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MyCreditsQuery, MyCreditsQueryVariables>(MyCreditsDocument, options);
        }
export type MyCreditsQueryHookResult = ReturnType<typeof useMyCreditsQuery>;
export type MyCreditsLazyQueryHookResult = ReturnType<typeof useMyCreditsLazyQuery>;
export type MyCreditsSuspenseQueryHookResult = ReturnType<typeof useMyCreditsSuspenseQuery>;