// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { UsageFiguresFragmentDoc } from '../health.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type FigureGroupFragment = { __typename: 'AiGroup', label: string, figures: { __typename: 'AiFigures', generations: number, failures: number, credits: number } };

export type AiAnalyticsQueryVariables = Exact<{
  days: number;
}>;


export type AiAnalyticsQuery = { aiAnalytics: { __typename: 'AiAnalytics', userCount: number, total: { __typename: 'AiFigures', generations: number, failures: number, credits: number, inputTokens: number, outputTokens: number, averageMs: number | null, errorRate: number | null }, byDay: Array<{ __typename: 'AiGroup', label: string, figures: { __typename: 'AiFigures', generations: number, failures: number, credits: number } }>, byTask: Array<{ __typename: 'AiGroup', label: string, figures: { __typename: 'AiFigures', generations: number, failures: number, credits: number } }>, byEngine: Array<{ __typename: 'AiGroup', label: string, figures: { __typename: 'AiFigures', generations: number, failures: number, credits: number } }>, byFailure: Array<{ __typename: 'AiGroup', label: string, figures: { __typename: 'AiFigures', generations: number, failures: number, credits: number } }> } };

export const FigureGroupFragmentDoc = gql`
    fragment FigureGroup on AiGroup {
  label
  figures {
    generations
    failures
    credits
  }
}
    `;
export const AiAnalyticsDocument = gql`
    query AiAnalytics($days: Int!) {
  aiAnalytics(days: $days) {
    userCount
    total {
      ...UsageFigures
    }
    byDay {
      ...FigureGroup
    }
    byTask {
      ...FigureGroup
    }
    byEngine {
      ...FigureGroup
    }
    byFailure {
      ...FigureGroup
    }
  }
}
    ${UsageFiguresFragmentDoc}
${FigureGroupFragmentDoc}`;

/**
 * __useAiAnalyticsQuery__
 *
 * To run a query within a React component, call `useAiAnalyticsQuery` and pass it any options that fit your needs.
 * When your component renders, `useAiAnalyticsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAiAnalyticsQuery({
 *   variables: {
 *      days: // value for 'days'
 *   },
 * });
 */
export function useAiAnalyticsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AiAnalyticsQuery, AiAnalyticsQueryVariables> & ({ variables: AiAnalyticsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AiAnalyticsQuery, AiAnalyticsQueryVariables>(AiAnalyticsDocument, options);
      }
export function useAiAnalyticsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AiAnalyticsQuery, AiAnalyticsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AiAnalyticsQuery, AiAnalyticsQueryVariables>(AiAnalyticsDocument, options);
        }
// @ts-ignore
export function useAiAnalyticsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AiAnalyticsQuery, AiAnalyticsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AiAnalyticsQuery, AiAnalyticsQueryVariables>;
export function useAiAnalyticsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AiAnalyticsQuery, AiAnalyticsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AiAnalyticsQuery | undefined, AiAnalyticsQueryVariables>;
export function useAiAnalyticsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AiAnalyticsQuery, AiAnalyticsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AiAnalyticsQuery, AiAnalyticsQueryVariables>(AiAnalyticsDocument, options);
        }
export type AiAnalyticsQueryHookResult = ReturnType<typeof useAiAnalyticsQuery>;
export type AiAnalyticsLazyQueryHookResult = ReturnType<typeof useAiAnalyticsLazyQuery>;
export type AiAnalyticsSuspenseQueryHookResult = ReturnType<typeof useAiAnalyticsSuspenseQuery>;