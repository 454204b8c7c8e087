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
export type CharacterNameFragment = { __typename: 'Character', id: string, name: string };

export type IntrigueFormFragment = { __typename: 'Intrigue', id: string, version: number, title: string, description: string | null, resolution: string | null, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> };

export type CreateIntrigueMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateIntrigueInput;
}>;


export type CreateIntrigueMutation = { createIntrigue: { __typename: 'Intrigue', id: string, version: number, title: string, description: string | null, resolution: string | null, event: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }>, intrigues: Array<{ __typename: 'Intrigue', id: string, version: number, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } }, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> } };

export type UpdateIntrigueMutationVariables = Exact<{
  id: string;
  input: Types.UpdateIntrigueInput;
}>;


export type UpdateIntrigueMutation = { updateIntrigue: { __typename: 'Intrigue', id: string, version: number, title: string, description: string | null, resolution: string | null, event: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }>, intrigues: Array<{ __typename: 'Intrigue', id: string, version: number, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } }, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> } };

export const CharacterNameFragmentDoc = gql`
    fragment CharacterName on Character {
  id
  name
}
    `;
export const IntrigueFormFragmentDoc = gql`
    fragment IntrigueForm on Intrigue {
  id
  version
  title
  description
  resolution
  parts {
    text
    character {
      ...CharacterName
    }
  }
}
    `;
export const CreateIntrigueDocument = gql`
    mutation CreateIntrigue($eventId: ID!, $input: CreateIntrigueInput!) {
  createIntrigue(eventId: $eventId, input: $input) {
    ...IntrigueForm
    event {
      ...StoryOutline
    }
  }
}
    ${IntrigueFormFragmentDoc}
${CharacterNameFragmentDoc}
${StoryOutlineFragmentDoc}
${CompletenessFiguresFragmentDoc}`;

/**
 * __useCreateIntrigueMutation__
 *
 * To run a mutation, you first call `useCreateIntrigueMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateIntrigueMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createIntrigueMutation, { data, loading, error }] = useCreateIntrigueMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateIntrigueMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateIntrigueMutation, CreateIntrigueMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateIntrigueMutation, CreateIntrigueMutationVariables>(CreateIntrigueDocument, options);
      }
export type CreateIntrigueMutationHookResult = ReturnType<typeof useCreateIntrigueMutation>;
export const UpdateIntrigueDocument = gql`
    mutation UpdateIntrigue($id: ID!, $input: UpdateIntrigueInput!) {
  updateIntrigue(id: $id, input: $input) {
    ...IntrigueForm
    event {
      ...StoryOutline
    }
  }
}
    ${IntrigueFormFragmentDoc}
${CharacterNameFragmentDoc}
${StoryOutlineFragmentDoc}
${CompletenessFiguresFragmentDoc}`;

/**
 * __useUpdateIntrigueMutation__
 *
 * To run a mutation, you first call `useUpdateIntrigueMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateIntrigueMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateIntrigueMutation, { data, loading, error }] = useUpdateIntrigueMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateIntrigueMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateIntrigueMutation, UpdateIntrigueMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateIntrigueMutation, UpdateIntrigueMutationVariables>(UpdateIntrigueDocument, options);
      }
export type UpdateIntrigueMutationHookResult = ReturnType<typeof useUpdateIntrigueMutation>;