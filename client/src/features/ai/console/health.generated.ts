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
export type UsageFiguresFragment = { __typename: 'AiFigures', generations: number, failures: number, credits: number, inputTokens: number, outputTokens: number, averageMs: number | null, errorRate: number | null };

export type HealthFragment = { __typename: 'AiHealth', status: Types.HealthStatus, issues: Array<string>, providerCheckedAt: string | null, providerProblem: string | null, templateCount: number, activeTemplateCount: number, runningCount: number, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, lastDay: { __typename: 'AiFigures', generations: number, failures: number, credits: number, inputTokens: number, outputTokens: number, averageMs: number | null, errorRate: number | null } };

export type AiHealthQueryVariables = Exact<{ [key: string]: never; }>;


export type AiHealthQuery = { aiHealth: { __typename: 'AiHealth', status: Types.HealthStatus, issues: Array<string>, providerCheckedAt: string | null, providerProblem: string | null, templateCount: number, activeTemplateCount: number, runningCount: number, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, lastDay: { __typename: 'AiFigures', generations: number, failures: number, credits: number, inputTokens: number, outputTokens: number, averageMs: number | null, errorRate: number | null } } };

export const UsageFiguresFragmentDoc = gql`
    fragment UsageFigures on AiFigures {
  generations
  failures
  credits
  inputTokens
  outputTokens
  averageMs
  errorRate
}
    `;
export const HealthFragmentDoc = gql`
    fragment Health on AiHealth {
  status
  issues
  engine {
    provider
    label
  }
  providerCheckedAt
  providerProblem
  templateCount
  activeTemplateCount
  runningCount
  lastDay {
    ...UsageFigures
  }
}
    `;
export const AiHealthDocument = gql`
    query AiHealth {
  aiHealth {
    ...Health
  }
}
    ${HealthFragmentDoc}
${UsageFiguresFragmentDoc}`;

/**
 * __useAiHealthQuery__
 *
 * To run a query within a React component, call `useAiHealthQuery` and pass it any options that fit your needs.
 * When your component renders, `useAiHealthQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAiHealthQuery({
 *   variables: {
 *   },
 * });
 */
export function useAiHealthQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<AiHealthQuery, AiHealthQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AiHealthQuery, AiHealthQueryVariables>(AiHealthDocument, options);
      }
export function useAiHealthLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AiHealthQuery, AiHealthQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AiHealthQuery, AiHealthQueryVariables>(AiHealthDocument, options);
        }
// @ts-ignore
export function useAiHealthSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AiHealthQuery, AiHealthQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AiHealthQuery, AiHealthQueryVariables>;
export function useAiHealthSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AiHealthQuery, AiHealthQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AiHealthQuery | undefined, AiHealthQueryVariables>;
export function useAiHealthSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AiHealthQuery, AiHealthQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AiHealthQuery, AiHealthQueryVariables>(AiHealthDocument, options);
        }
export type AiHealthQueryHookResult = ReturnType<typeof useAiHealthQuery>;
export type AiHealthLazyQueryHookResult = ReturnType<typeof useAiHealthLazyQuery>;
export type AiHealthSuspenseQueryHookResult = ReturnType<typeof useAiHealthSuspenseQuery>;