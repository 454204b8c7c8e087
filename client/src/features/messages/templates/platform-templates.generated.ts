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
export type PlatformTemplateCardFragment = { __typename: 'PlatformTemplate', id: string, version: number, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null };

export type PlatformTemplatesQueryVariables = Exact<{
  eventId?: string | null | undefined;
}>;


export type PlatformTemplatesQuery = { platformTemplates: Array<{ __typename: 'PlatformTemplate', id: string, version: number, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null }> };

export type CreatePlatformTemplateMutationVariables = Exact<{
  input: Types.PlatformTemplateInput;
}>;


export type CreatePlatformTemplateMutation = { createPlatformTemplate: { __typename: 'PlatformTemplate', id: string, version: number, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null } };

export type UpdatePlatformTemplateMutationVariables = Exact<{
  id: string;
  input: Types.PlatformTemplateInput;
}>;


export type UpdatePlatformTemplateMutation = { updatePlatformTemplate: { __typename: 'PlatformTemplate', id: string, version: number, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null } };

export type DeletePlatformTemplateMutationVariables = Exact<{
  id: string;
}>;


export type DeletePlatformTemplateMutation = { deletePlatformTemplate: string };

export const PlatformTemplateCardFragmentDoc = gql`
    fragment PlatformTemplateCard on PlatformTemplate {
  id
  version
  title
  type
  content
  sendBeforeDays
}
    `;
export const PlatformTemplatesDocument = gql`
    query PlatformTemplates($eventId: ID) {
  platformTemplates(eventId: $eventId) {
    ...PlatformTemplateCard
  }
}
    ${PlatformTemplateCardFragmentDoc}`;

/**
 * __usePlatformTemplatesQuery__
 *
 * To run a query within a React component, call `usePlatformTemplatesQuery` and pass it any options that fit your needs.
 * When your component renders, `usePlatformTemplatesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePlatformTemplatesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function usePlatformTemplatesQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<PlatformTemplatesQuery, PlatformTemplatesQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PlatformTemplatesQuery, PlatformTemplatesQueryVariables>(PlatformTemplatesDocument, options);
      }
export function usePlatformTemplatesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PlatformTemplatesQuery, PlatformTemplatesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PlatformTemplatesQuery, PlatformTemplatesQueryVariables>(PlatformTemplatesDocument, options);
        }
// @ts-ignore
export function usePlatformTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PlatformTemplatesQuery, PlatformTemplatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlatformTemplatesQuery, PlatformTemplatesQueryVariables>;
export function usePlatformTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlatformTemplatesQuery, PlatformTemplatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlatformTemplatesQuery | undefined, PlatformTemplatesQueryVariables>;
export function usePlatformTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlatformTemplatesQuery, PlatformTemplatesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PlatformTemplatesQuery, PlatformTemplatesQueryVariables>(PlatformTemplatesDocument, options);
        }
export type PlatformTemplatesQueryHookResult = ReturnType<typeof usePlatformTemplatesQuery>;
export type PlatformTemplatesLazyQueryHookResult = ReturnType<typeof usePlatformTemplatesLazyQuery>;
export type PlatformTemplatesSuspenseQueryHookResult = ReturnType<typeof usePlatformTemplatesSuspenseQuery>;
export const CreatePlatformTemplateDocument = gql`
    mutation CreatePlatformTemplate($input: PlatformTemplateInput!) {
  createPlatformTemplate(input: $input) {
    ...PlatformTemplateCard
  }
}
    ${PlatformTemplateCardFragmentDoc}`;

/**
 * __useCreatePlatformTemplateMutation__
 *
 * To run a mutation, you first call `useCreatePlatformTemplateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreatePlatformTemplateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createPlatformTemplateMutation, { data, loading, error }] = useCreatePlatformTemplateMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreatePlatformTemplateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreatePlatformTemplateMutation, CreatePlatformTemplateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreatePlatformTemplateMutation, CreatePlatformTemplateMutationVariables>(CreatePlatformTemplateDocument, options);
      }
export type CreatePlatformTemplateMutationHookResult = ReturnType<typeof useCreatePlatformTemplateMutation>;
export const UpdatePlatformTemplateDocument = gql`
    mutation UpdatePlatformTemplate($id: ID!, $input: PlatformTemplateInput!) {
  updatePlatformTemplate(id: $id, input: $input) {
    ...PlatformTemplateCard
  }
}
    ${PlatformTemplateCardFragmentDoc}`;

/**
 * __useUpdatePlatformTemplateMutation__
 *
 * To run a mutation, you first call `useUpdatePlatformTemplateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdatePlatformTemplateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updatePlatformTemplateMutation, { data, loading, error }] = useUpdatePlatformTemplateMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdatePlatformTemplateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdatePlatformTemplateMutation, UpdatePlatformTemplateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdatePlatformTemplateMutation, UpdatePlatformTemplateMutationVariables>(UpdatePlatformTemplateDocument, options);
      }
export type UpdatePlatformTemplateMutationHookResult = ReturnType<typeof useUpdatePlatformTemplateMutation>;
export const DeletePlatformTemplateDocument = gql`
    mutation DeletePlatformTemplate($id: ID!) {
  deletePlatformTemplate(id: $id)
}
    `;

/**
 * __useDeletePlatformTemplateMutation__
 *
 * To run a mutation, you first call `useDeletePlatformTemplateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeletePlatformTemplateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deletePlatformTemplateMutation, { data, loading, error }] = useDeletePlatformTemplateMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeletePlatformTemplateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeletePlatformTemplateMutation, DeletePlatformTemplateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeletePlatformTemplateMutation, DeletePlatformTemplateMutationVariables>(DeletePlatformTemplateDocument, options);
      }
export type DeletePlatformTemplateMutationHookResult = ReturnType<typeof useDeletePlatformTemplateMutation>;