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
export type TemplateCardFragment = { __typename: 'PromptTemplate', id: string, version: number, title: string, section: string, text: string, isPublic: boolean, estimatedTokens: number, unit: string, isActive: boolean, isDefault: boolean, variables: Array<{ __typename: 'PromptVariable', name: string, description: string }> };

export type PromptTemplatesQueryVariables = Exact<{ [key: string]: never; }>;


export type PromptTemplatesQuery = { promptTemplates: Array<{ __typename: 'PromptTemplate', id: string, version: number, title: string, section: string, text: string, isPublic: boolean, estimatedTokens: number, unit: string, isActive: boolean, isDefault: boolean, variables: Array<{ __typename: 'PromptVariable', name: string, description: string }> }> };

export type PromptPreviewQueryVariables = Exact<{
  id: string;
  text: string;
}>;


export type PromptPreviewQuery = { promptPreview: { __typename: 'PromptPreview', text: string, problems: Array<string> } };

export type UpdatePromptTemplateMutationVariables = Exact<{
  id: string;
  input: Types.UpdatePromptTemplateInput;
}>;


export type UpdatePromptTemplateMutation = { updatePromptTemplate: { __typename: 'PromptTemplate', id: string, version: number, title: string, section: string, text: string, isPublic: boolean, estimatedTokens: number, unit: string, isActive: boolean, isDefault: boolean, variables: Array<{ __typename: 'PromptVariable', name: string, description: string }> } };

export type RestorePromptTemplateMutationVariables = Exact<{
  id: string;
}>;


export type RestorePromptTemplateMutation = { restorePromptTemplate: { __typename: 'PromptTemplate', id: string, version: number, title: string, section: string, text: string, isPublic: boolean, estimatedTokens: number, unit: string, isActive: boolean, isDefault: boolean, variables: Array<{ __typename: 'PromptVariable', name: string, description: string }> } };

export const TemplateCardFragmentDoc = gql`
    fragment TemplateCard on PromptTemplate {
  id
  version
  title
  section
  text
  variables {
    name
    description
  }
  isPublic
  estimatedTokens
  unit
  isActive
  isDefault
}
    `;
export const PromptTemplatesDocument = gql`
    query PromptTemplates {
  promptTemplates {
    ...TemplateCard
  }
}
    ${TemplateCardFragmentDoc}`;

/**
 * __usePromptTemplatesQuery__
 *
 * To run a query within a React component, call `usePromptTemplatesQuery` and pass it any options that fit your needs.
 * When your component renders, `usePromptTemplatesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePromptTemplatesQuery({
 *   variables: {
 *   },
 * });
 */
export function usePromptTemplatesQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<PromptTemplatesQuery, PromptTemplatesQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PromptTemplatesQuery, PromptTemplatesQueryVariables>(PromptTemplatesDocument, options);
      }
export function usePromptTemplatesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PromptTemplatesQuery, PromptTemplatesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PromptTemplatesQuery, PromptTemplatesQueryVariables>(PromptTemplatesDocument, options);
        }
// @ts-ignore
export function usePromptTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PromptTemplatesQuery, PromptTemplatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PromptTemplatesQuery, PromptTemplatesQueryVariables>;
export function usePromptTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PromptTemplatesQuery, PromptTemplatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PromptTemplatesQuery | undefined, PromptTemplatesQueryVariables>;
export function usePromptTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PromptTemplatesQuery, PromptTemplatesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PromptTemplatesQuery, PromptTemplatesQueryVariables>(PromptTemplatesDocument, options);
        }
export type PromptTemplatesQueryHookResult = ReturnType<typeof usePromptTemplatesQuery>;
export type PromptTemplatesLazyQueryHookResult = ReturnType<typeof usePromptTemplatesLazyQuery>;
export type PromptTemplatesSuspenseQueryHookResult = ReturnType<typeof usePromptTemplatesSuspenseQuery>;
export const PromptPreviewDocument = gql`
    query PromptPreview($id: ID!, $text: String!) {
  promptPreview(id: $id, text: $text) {
    text
    problems
  }
}
    `;

/**
 * __usePromptPreviewQuery__
 *
 * To run a query within a React component, call `usePromptPreviewQuery` and pass it any options that fit your needs.
 * When your component renders, `usePromptPreviewQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePromptPreviewQuery({
 *   variables: {
 *      id: // value for 'id'
 *      text: // value for 'text'
 *   },
 * });
 */
export function usePromptPreviewQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PromptPreviewQuery, PromptPreviewQueryVariables> & ({ variables: PromptPreviewQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PromptPreviewQuery, PromptPreviewQueryVariables>(PromptPreviewDocument, options);
      }
export function usePromptPreviewLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PromptPreviewQuery, PromptPreviewQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PromptPreviewQuery, PromptPreviewQueryVariables>(PromptPreviewDocument, options);
        }
// @ts-ignore
export function usePromptPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PromptPreviewQuery, PromptPreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PromptPreviewQuery, PromptPreviewQueryVariables>;
export function usePromptPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PromptPreviewQuery, PromptPreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PromptPreviewQuery | undefined, PromptPreviewQueryVariables>;
export function usePromptPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PromptPreviewQuery, PromptPreviewQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PromptPreviewQuery, PromptPreviewQueryVariables>(PromptPreviewDocument, options);
        }
export type PromptPreviewQueryHookResult = ReturnType<typeof usePromptPreviewQuery>;
export type PromptPreviewLazyQueryHookResult = ReturnType<typeof usePromptPreviewLazyQuery>;
export type PromptPreviewSuspenseQueryHookResult = ReturnType<typeof usePromptPreviewSuspenseQuery>;
export const UpdatePromptTemplateDocument = gql`
    mutation UpdatePromptTemplate($id: ID!, $input: UpdatePromptTemplateInput!) {
  updatePromptTemplate(id: $id, input: $input) {
    ...TemplateCard
  }
}
    ${TemplateCardFragmentDoc}`;

/**
 * __useUpdatePromptTemplateMutation__
 *
 * To run a mutation, you first call `useUpdatePromptTemplateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdatePromptTemplateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updatePromptTemplateMutation, { data, loading, error }] = useUpdatePromptTemplateMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdatePromptTemplateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdatePromptTemplateMutation, UpdatePromptTemplateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdatePromptTemplateMutation, UpdatePromptTemplateMutationVariables>(UpdatePromptTemplateDocument, options);
      }
export type UpdatePromptTemplateMutationHookResult = ReturnType<typeof useUpdatePromptTemplateMutation>;
export const RestorePromptTemplateDocument = gql`
    mutation RestorePromptTemplate($id: ID!) {
  restorePromptTemplate(id: $id) {
    ...TemplateCard
  }
}
    ${TemplateCardFragmentDoc}`;

/**
 * __useRestorePromptTemplateMutation__
 *
 * To run a mutation, you first call `useRestorePromptTemplateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestorePromptTemplateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restorePromptTemplateMutation, { data, loading, error }] = useRestorePromptTemplateMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestorePromptTemplateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestorePromptTemplateMutation, RestorePromptTemplateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestorePromptTemplateMutation, RestorePromptTemplateMutationVariables>(RestorePromptTemplateDocument, options);
      }
export type RestorePromptTemplateMutationHookResult = ReturnType<typeof useRestorePromptTemplateMutation>;