// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TestResultFragment = { __typename: 'AiTest', hasPassed: boolean, message: string, durationMs: number };

export type TestAiTemplatesMutationVariables = Exact<{ [key: string]: never; }>;


export type TestAiTemplatesMutation = { test: { __typename: 'AiTest', hasPassed: boolean, message: string, durationMs: number } };

export type TestAiProviderMutationVariables = Exact<{ [key: string]: never; }>;


export type TestAiProviderMutation = { test: { __typename: 'AiTest', hasPassed: boolean, message: string, durationMs: number } };

export type TestAiGenerationMutationVariables = Exact<{ [key: string]: never; }>;


export type TestAiGenerationMutation = { test: { __typename: 'AiTest', hasPassed: boolean, message: string, durationMs: number } };

export const TestResultFragmentDoc = gql`
    fragment TestResult on AiTest {
  hasPassed
  message
  durationMs
}
    `;
export const TestAiTemplatesDocument = gql`
    mutation TestAiTemplates {
  test: testAiTemplates {
    ...TestResult
  }
}
    ${TestResultFragmentDoc}`;

/**
 * __useTestAiTemplatesMutation__
 *
 * To run a mutation, you first call `useTestAiTemplatesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useTestAiTemplatesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [testAiTemplatesMutation, { data, loading, error }] = useTestAiTemplatesMutation({
 *   variables: {
 *   },
 * });
 */
export function useTestAiTemplatesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<TestAiTemplatesMutation, TestAiTemplatesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<TestAiTemplatesMutation, TestAiTemplatesMutationVariables>(TestAiTemplatesDocument, options);
      }
export type TestAiTemplatesMutationHookResult = ReturnType<typeof useTestAiTemplatesMutation>;
export const TestAiProviderDocument = gql`
    mutation TestAiProvider {
  test: testAiProvider {
    ...TestResult
  }
}
    ${TestResultFragmentDoc}`;

/**
 * __useTestAiProviderMutation__
 *
 * To run a mutation, you first call `useTestAiProviderMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useTestAiProviderMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [testAiProviderMutation, { data, loading, error }] = useTestAiProviderMutation({
 *   variables: {
 *   },
 * });
 */
export function useTestAiProviderMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<TestAiProviderMutation, TestAiProviderMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<TestAiProviderMutation, TestAiProviderMutationVariables>(TestAiProviderDocument, options);
      }
export type TestAiProviderMutationHookResult = ReturnType<typeof useTestAiProviderMutation>;
export const TestAiGenerationDocument = gql`
    mutation TestAiGeneration {
  test: testAiGeneration {
    ...TestResult
  }
}
    ${TestResultFragmentDoc}`;

/**
 * __useTestAiGenerationMutation__
 *
 * To run a mutation, you first call `useTestAiGenerationMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useTestAiGenerationMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [testAiGenerationMutation, { data, loading, error }] = useTestAiGenerationMutation({
 *   variables: {
 *   },
 * });
 */
export function useTestAiGenerationMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<TestAiGenerationMutation, TestAiGenerationMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<TestAiGenerationMutation, TestAiGenerationMutationVariables>(TestAiGenerationDocument, options);
      }
export type TestAiGenerationMutationHookResult = ReturnType<typeof useTestAiGenerationMutation>;