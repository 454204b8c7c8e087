// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { StoryOutlineFragmentDoc } from '../story-outline.generated';
import { CompletenessFiguresFragmentDoc } from '../completeness/completeness.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type DeleteIntrigueMutationVariables = Exact<{
  id: string;
}>;


export type DeleteIntrigueMutation = { deleteIntrigue: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }>, intrigues: Array<{ __typename: 'Intrigue', id: string, version: number, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } };


export const DeleteIntrigueDocument = gql`
    mutation DeleteIntrigue($id: ID!) {
  deleteIntrigue(id: $id) {
    ...StoryOutline
  }
}
    ${StoryOutlineFragmentDoc}
${CompletenessFiguresFragmentDoc}`;

/**
 * __useDeleteIntrigueMutation__
 *
 * To run a mutation, you first call `useDeleteIntrigueMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteIntrigueMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteIntrigueMutation, { data, loading, error }] = useDeleteIntrigueMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteIntrigueMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteIntrigueMutation, DeleteIntrigueMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteIntrigueMutation, DeleteIntrigueMutationVariables>(DeleteIntrigueDocument, options);
      }
export type DeleteIntrigueMutationHookResult = ReturnType<typeof useDeleteIntrigueMutation>;