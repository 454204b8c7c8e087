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
export type GenerationRowFragment = { __typename: 'Generation', id: string, label: string, outcome: Types.GenerationOutcome, failureMessage: string | null, credits: number, inputTokens: number | null, outputTokens: number | null, durationMs: number, createdAt: string, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, user: { __typename: 'User', id: string, displayName: string }, event: { __typename: 'Event', id: string, title: string, secretsWouldSpoilViewer: boolean, viewerCan: { __typename: 'EventAbilities', writeStory: boolean } } | null };

export type ModelCallsQueryVariables = Exact<{
  id: string;
}>;


export type ModelCallsQuery = { generation: { __typename: 'Generation', id: string, calls: Array<{ __typename: 'ModelCall', id: string, label: string, prompt: string, reply: string | null, failure: Types.GenerationFailure | null, inputTokens: number | null, outputTokens: number | null, durationMs: number }> | null } | null };

export const GenerationRowFragmentDoc = gql`
    fragment GenerationRow on Generation {
  id
  label
  outcome
  failureMessage
  credits
  inputTokens
  outputTokens
  durationMs
  createdAt
  engine {
    provider
    label
  }
  user {
    id
    displayName
  }
  event {
    id
    title
    secretsWouldSpoilViewer
    viewerCan {
      writeStory
    }
  }
}
    `;
export const ModelCallsDocument = gql`
    query ModelCalls($id: ID!) {
  generation(id: $id) {
    id
    calls {
      id
      label
      prompt
      reply
      failure
      inputTokens
      outputTokens
      durationMs
    }
  }
}
    `;

/**
 * __useModelCallsQuery__
 *
 * To run a query within a React component, call `useModelCallsQuery` and pass it any options that fit your needs.
 * When your component renders, `useModelCallsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useModelCallsQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useModelCallsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ModelCallsQuery, ModelCallsQueryVariables> & ({ variables: ModelCallsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ModelCallsQuery, ModelCallsQueryVariables>(ModelCallsDocument, options);
      }
export function useModelCallsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ModelCallsQuery, ModelCallsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ModelCallsQuery, ModelCallsQueryVariables>(ModelCallsDocument, options);
        }
// @ts-ignore
export function useModelCallsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ModelCallsQuery, ModelCallsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ModelCallsQuery, ModelCallsQueryVariables>;
export function useModelCallsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ModelCallsQuery, ModelCallsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ModelCallsQuery | undefined, ModelCallsQueryVariables>;
export function useModelCallsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ModelCallsQuery, ModelCallsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ModelCallsQuery, ModelCallsQueryVariables>(ModelCallsDocument, options);
        }
export type ModelCallsQueryHookResult = ReturnType<typeof useModelCallsQuery>;
export type ModelCallsLazyQueryHookResult = ReturnType<typeof useModelCallsLazyQuery>;
export type ModelCallsSuspenseQueryHookResult = ReturnType<typeof useModelCallsSuspenseQuery>;