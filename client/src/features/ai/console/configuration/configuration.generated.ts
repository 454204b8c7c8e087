// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SettingsFormFragment = { __typename: 'AiSettings', provider: Types.AiProvider, model: string | null, baseUrl: string | null, hasKey: boolean, isFromEnvironment: boolean, temperature: number | null, maxTokens: number, contextTokens: number, timeoutSeconds: number, dailyCredits: number, requestsPerMinute: number, viewerCanEdit: boolean };

export type AiSettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type AiSettingsQuery = { aiSettings: { __typename: 'AiSettings', provider: Types.AiProvider, model: string | null, baseUrl: string | null, hasKey: boolean, isFromEnvironment: boolean, temperature: number | null, maxTokens: number, contextTokens: number, timeoutSeconds: number, dailyCredits: number, requestsPerMinute: number, viewerCanEdit: boolean } };

export type UpdateAiSettingsMutationVariables = Exact<{
  input: Types.UpdateAiSettingsInput;
}>;


export type UpdateAiSettingsMutation = { updateAiSettings: { __typename: 'AiSettings', provider: Types.AiProvider, model: string | null, baseUrl: string | null, hasKey: boolean, isFromEnvironment: boolean, temperature: number | null, maxTokens: number, contextTokens: number, timeoutSeconds: number, dailyCredits: number, requestsPerMinute: number, viewerCanEdit: boolean } };

export const SettingsFormFragmentDoc = gql`
    fragment SettingsForm on AiSettings {
  provider
  model
  baseUrl
  hasKey
  isFromEnvironment
  temperature
  maxTokens
  contextTokens
  timeoutSeconds
  dailyCredits
  requestsPerMinute
  viewerCanEdit
}
    `;
export const AiSettingsDocument = gql`
    query AiSettings {
  aiSettings {
    ...SettingsForm
  }
}
    ${SettingsFormFragmentDoc}`;

/**
 * __useAiSettingsQuery__
 *
 * To run a query within a React component, call `useAiSettingsQuery` and pass it any options that fit your needs.
 * When your component renders, `useAiSettingsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAiSettingsQuery({
 *   variables: {
 *   },
 * });
 */
export function useAiSettingsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<AiSettingsQuery, AiSettingsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AiSettingsQuery, AiSettingsQueryVariables>(AiSettingsDocument, options);
      }
export function useAiSettingsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AiSettingsQuery, AiSettingsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AiSettingsQuery, AiSettingsQueryVariables>(AiSettingsDocument, options);
        }
// @ts-ignore
export function useAiSettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AiSettingsQuery, AiSettingsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AiSettingsQuery, AiSettingsQueryVariables>;
export function useAiSettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AiSettingsQuery, AiSettingsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AiSettingsQuery | undefined, AiSettingsQueryVariables>;
export function useAiSettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AiSettingsQuery, AiSettingsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AiSettingsQuery, AiSettingsQueryVariables>(AiSettingsDocument, options);
        }
export type AiSettingsQueryHookResult = ReturnType<typeof useAiSettingsQuery>;
export type AiSettingsLazyQueryHookResult = ReturnType<typeof useAiSettingsLazyQuery>;
export type AiSettingsSuspenseQueryHookResult = ReturnType<typeof useAiSettingsSuspenseQuery>;
export const UpdateAiSettingsDocument = gql`
    mutation UpdateAiSettings($input: UpdateAiSettingsInput!) {
  updateAiSettings(input: $input) {
    ...SettingsForm
  }
}
    ${SettingsFormFragmentDoc}`;

/**
 * __useUpdateAiSettingsMutation__
 *
 * To run a mutation, you first call `useUpdateAiSettingsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateAiSettingsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateAiSettingsMutation, { data, loading, error }] = useUpdateAiSettingsMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateAiSettingsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateAiSettingsMutation, UpdateAiSettingsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateAiSettingsMutation, UpdateAiSettingsMutationVariables>(UpdateAiSettingsDocument, options);
      }
export type UpdateAiSettingsMutationHookResult = ReturnType<typeof useUpdateAiSettingsMutation>;