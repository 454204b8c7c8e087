// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { GenerationRowFragmentDoc } from '../../generations/generation.generated';
import { TemplateCardFragmentDoc } from '../templates/templates.generated';
import { UsageFiguresFragmentDoc, HealthFragmentDoc } from '../health.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type GenerationsQueryVariables = Exact<{
  outcome?: Types.GenerationOutcome | null | undefined;
  page: number;
  limit: number;
}>;


export type GenerationsQuery = { generations: { __typename: 'GenerationPage', total: number, items: Array<{ __typename: 'Generation', id: string, label: string, outcome: Types.GenerationOutcome, failureMessage: string | null, credits: number, inputTokens: number | null, outputTokens: number | null, durationMs: number, createdAt: string, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, user: { __typename: 'User', id: string, displayName: string }, event: { __typename: 'Event', id: string, title: string, secretsWouldSpoilViewer: boolean, viewerCan: { __typename: 'EventAbilities', writeStory: boolean } } | null }> } };

export type ReloadTemplatesQueryVariables = Exact<{ [key: string]: never; }>;


export type ReloadTemplatesQuery = { promptTemplates: Array<{ __typename: 'PromptTemplate', id: string, version: number, title: string, section: string, text: string, isPublic: boolean, estimatedTokens: number, unit: string, isActive: boolean, isDefault: boolean, variables: Array<{ __typename: 'PromptVariable', name: string, description: string }> }>, aiHealth: { __typename: 'AiHealth', status: Types.HealthStatus, issues: Array<string>, providerCheckedAt: string | null, providerProblem: string | null, templateCount: number, activeTemplateCount: number, runningCount: number, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, lastDay: { __typename: 'AiFigures', generations: number, failures: number, credits: number, inputTokens: number, outputTokens: number, averageMs: number | null, errorRate: number | null } } };

export type ClearAiCacheMutationVariables = Exact<{ [key: string]: never; }>;


export type ClearAiCacheMutation = { clearAiCache: { __typename: 'AiHealth', status: Types.HealthStatus, issues: Array<string>, providerCheckedAt: string | null, providerProblem: string | null, templateCount: number, activeTemplateCount: number, runningCount: number, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, lastDay: { __typename: 'AiFigures', generations: number, failures: number, credits: number, inputTokens: number, outputTokens: number, averageMs: number | null, errorRate: number | null } } };


export const GenerationsDocument = gql`
    query Generations($outcome: GenerationOutcome, $page: Int!, $limit: Int!) {
  generations(outcome: $outcome, page: $page, limit: $limit) {
    total
    items {
      ...GenerationRow
    }
  }
}
    ${GenerationRowFragmentDoc}`;

/**
 * __useGenerationsQuery__
 *
 * To run a query within a React component, call `useGenerationsQuery` and pass it any options that fit your needs.
 * When your component renders, `useGenerationsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useGenerationsQuery({
 *   variables: {
 *      outcome: // value for 'outcome'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useGenerationsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<GenerationsQuery, GenerationsQueryVariables> & ({ variables: GenerationsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<GenerationsQuery, GenerationsQueryVariables>(GenerationsDocument, options);
      }
export function useGenerationsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<GenerationsQuery, GenerationsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<GenerationsQuery, GenerationsQueryVariables>(GenerationsDocument, options);
        }
// @ts-ignore
export function useGenerationsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<GenerationsQuery, GenerationsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GenerationsQuery, GenerationsQueryVariables>;
export function useGenerationsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GenerationsQuery, GenerationsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GenerationsQuery | undefined, GenerationsQueryVariables>;
export function useGenerationsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GenerationsQuery, GenerationsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<GenerationsQuery, GenerationsQueryVariables>(GenerationsDocument, options);
        }
export type GenerationsQueryHookResult = ReturnType<typeof useGenerationsQuery>;
export type GenerationsLazyQueryHookResult = ReturnType<typeof useGenerationsLazyQuery>;
export type GenerationsSuspenseQueryHookResult = ReturnType<typeof useGenerationsSuspenseQuery>;
export const ReloadTemplatesDocument = gql`
    query ReloadTemplates {
  promptTemplates {
    ...TemplateCard
  }
  aiHealth {
    ...Health
  }
}
    ${TemplateCardFragmentDoc}
${HealthFragmentDoc}
${UsageFiguresFragmentDoc}`;

/**
 * __useReloadTemplatesQuery__
 *
 * To run a query within a React component, call `useReloadTemplatesQuery` and pass it any options that fit your needs.
 * When your component renders, `useReloadTemplatesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useReloadTemplatesQuery({
 *   variables: {
 *   },
 * });
 */
export function useReloadTemplatesQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<ReloadTemplatesQuery, ReloadTemplatesQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ReloadTemplatesQuery, ReloadTemplatesQueryVariables>(ReloadTemplatesDocument, options);
      }
export function useReloadTemplatesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ReloadTemplatesQuery, ReloadTemplatesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ReloadTemplatesQuery, ReloadTemplatesQueryVariables>(ReloadTemplatesDocument, options);
        }
// @ts-ignore
export function useReloadTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ReloadTemplatesQuery, ReloadTemplatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ReloadTemplatesQuery, ReloadTemplatesQueryVariables>;
export function useReloadTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ReloadTemplatesQuery, ReloadTemplatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ReloadTemplatesQuery | undefined, ReloadTemplatesQueryVariables>;
export function useReloadTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ReloadTemplatesQuery, ReloadTemplatesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ReloadTemplatesQuery, ReloadTemplatesQueryVariables>(ReloadTemplatesDocument, options);
        }
export type ReloadTemplatesQueryHookResult = ReturnType<typeof useReloadTemplatesQuery>;
export type ReloadTemplatesLazyQueryHookResult = ReturnType<typeof useReloadTemplatesLazyQuery>;
export type ReloadTemplatesSuspenseQueryHookResult = ReturnType<typeof useReloadTemplatesSuspenseQuery>;
export const ClearAiCacheDocument = gql`
    mutation ClearAiCache {
  clearAiCache {
    ...Health
  }
}
    ${HealthFragmentDoc}
${UsageFiguresFragmentDoc}`;

/**
 * __useClearAiCacheMutation__
 *
 * To run a mutation, you first call `useClearAiCacheMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useClearAiCacheMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [clearAiCacheMutation, { data, loading, error }] = useClearAiCacheMutation({
 *   variables: {
 *   },
 * });
 */
export function useClearAiCacheMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ClearAiCacheMutation, ClearAiCacheMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ClearAiCacheMutation, ClearAiCacheMutationVariables>(ClearAiCacheDocument, options);
      }
export type ClearAiCacheMutationHookResult = ReturnType<typeof useClearAiCacheMutation>;