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
export type EditedFaqEntryFragment = { __typename: 'FaqEntry', id: string, question: string, answer: string, category: string, tags: Array<string> };

export type FaqEditorQueryVariables = Exact<{ [key: string]: never; }>;


export type FaqEditorQuery = { faq: Array<{ __typename: 'FaqEntry', id: string, question: string, answer: string, category: string, tags: Array<string> }> };

export type SaveFaqEntryMutationVariables = Exact<{
  id?: string | null | undefined;
  input: Types.FaqEntryInput;
}>;


export type SaveFaqEntryMutation = { saveFaqEntry: Array<{ __typename: 'FaqEntry', id: string }> };

export type DeleteFaqEntryMutationVariables = Exact<{
  id: string;
}>;


export type DeleteFaqEntryMutation = { deleteFaqEntry: Array<{ __typename: 'FaqEntry', id: string }> };

export type RestoreBuiltInFaqMutationVariables = Exact<{ [key: string]: never; }>;


export type RestoreBuiltInFaqMutation = { restoreBuiltInFaq: Array<{ __typename: 'FaqEntry', id: string }> };

export const EditedFaqEntryFragmentDoc = gql`
    fragment EditedFaqEntry on FaqEntry {
  id
  question
  answer
  category
  tags
}
    `;
export const FaqEditorDocument = gql`
    query FaqEditor {
  faq {
    ...EditedFaqEntry
  }
}
    ${EditedFaqEntryFragmentDoc}`;

/**
 * __useFaqEditorQuery__
 *
 * To run a query within a React component, call `useFaqEditorQuery` and pass it any options that fit your needs.
 * When your component renders, `useFaqEditorQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useFaqEditorQuery({
 *   variables: {
 *   },
 * });
 */
export function useFaqEditorQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<FaqEditorQuery, FaqEditorQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<FaqEditorQuery, FaqEditorQueryVariables>(FaqEditorDocument, options);
      }
export function useFaqEditorLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<FaqEditorQuery, FaqEditorQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<FaqEditorQuery, FaqEditorQueryVariables>(FaqEditorDocument, options);
        }
// @ts-ignore
export function useFaqEditorSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<FaqEditorQuery, FaqEditorQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<FaqEditorQuery, FaqEditorQueryVariables>;
export function useFaqEditorSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<FaqEditorQuery, FaqEditorQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<FaqEditorQuery | undefined, FaqEditorQueryVariables>;
export function useFaqEditorSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<FaqEditorQuery, FaqEditorQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<FaqEditorQuery, FaqEditorQueryVariables>(FaqEditorDocument, options);
        }
export type FaqEditorQueryHookResult = ReturnType<typeof useFaqEditorQuery>;
export type FaqEditorLazyQueryHookResult = ReturnType<typeof useFaqEditorLazyQuery>;
export type FaqEditorSuspenseQueryHookResult = ReturnType<typeof useFaqEditorSuspenseQuery>;
export const SaveFaqEntryDocument = gql`
    mutation SaveFaqEntry($id: ID, $input: FaqEntryInput!) {
  saveFaqEntry(id: $id, input: $input) {
    id
  }
}
    `;

/**
 * __useSaveFaqEntryMutation__
 *
 * To run a mutation, you first call `useSaveFaqEntryMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSaveFaqEntryMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [saveFaqEntryMutation, { data, loading, error }] = useSaveFaqEntryMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useSaveFaqEntryMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SaveFaqEntryMutation, SaveFaqEntryMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SaveFaqEntryMutation, SaveFaqEntryMutationVariables>(SaveFaqEntryDocument, options);
      }
export type SaveFaqEntryMutationHookResult = ReturnType<typeof useSaveFaqEntryMutation>;
export const DeleteFaqEntryDocument = gql`
    mutation DeleteFaqEntry($id: ID!) {
  deleteFaqEntry(id: $id) {
    id
  }
}
    `;

/**
 * __useDeleteFaqEntryMutation__
 *
 * To run a mutation, you first call `useDeleteFaqEntryMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteFaqEntryMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteFaqEntryMutation, { data, loading, error }] = useDeleteFaqEntryMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteFaqEntryMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteFaqEntryMutation, DeleteFaqEntryMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteFaqEntryMutation, DeleteFaqEntryMutationVariables>(DeleteFaqEntryDocument, options);
      }
export type DeleteFaqEntryMutationHookResult = ReturnType<typeof useDeleteFaqEntryMutation>;
export const RestoreBuiltInFaqDocument = gql`
    mutation RestoreBuiltInFaq {
  restoreBuiltInFaq {
    id
  }
}
    `;

/**
 * __useRestoreBuiltInFaqMutation__
 *
 * To run a mutation, you first call `useRestoreBuiltInFaqMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreBuiltInFaqMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreBuiltInFaqMutation, { data, loading, error }] = useRestoreBuiltInFaqMutation({
 *   variables: {
 *   },
 * });
 */
export function useRestoreBuiltInFaqMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreBuiltInFaqMutation, RestoreBuiltInFaqMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreBuiltInFaqMutation, RestoreBuiltInFaqMutationVariables>(RestoreBuiltInFaqDocument, options);
      }
export type RestoreBuiltInFaqMutationHookResult = ReturnType<typeof useRestoreBuiltInFaqMutation>;