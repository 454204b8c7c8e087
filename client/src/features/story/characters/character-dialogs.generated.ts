// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { StoryOutlineFragmentDoc } from '../story-outline.generated';
import { CompletenessFiguresFragmentDoc } from '../completeness/completeness.generated';
import { MatrixFiguresFragmentDoc } from '../story-ties.generated';
import { SheetStateFragmentDoc, PublishSheetsFragmentDoc } from '../casting/publish-sheets.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CharacterFormFragment = { __typename: 'Character', id: string, version: number | null, name: string, description: string | null, background: string | null, secrets: Array<string> | null, isPublic: boolean };

export type CreateCharacterMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateCharacterInput;
}>;


export type CreateCharacterMutation = { createCharacter: { __typename: 'Character', id: string, version: number | null, name: string, description: string | null, background: string | null, secrets: Array<string> | null, isPublic: boolean, event: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }>, intrigues: Array<{ __typename: 'Intrigue', id: string, version: number, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } } };

export type UpdateCharacterMutationVariables = Exact<{
  id: string;
  input: Types.UpdateCharacterInput;
}>;


export type UpdateCharacterMutation = { updateCharacter: { __typename: 'Character', id: string, version: number | null, name: string, description: string | null, background: string | null, secrets: Array<string> | null, isPublic: boolean, event: { __typename: 'Event', id: string, timeZone: string, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }> } } };

export const CharacterFormFragmentDoc = gql`
    fragment CharacterForm on Character {
  id
  version
  name
  description
  background
  secrets
  isPublic
}
    `;
export const CreateCharacterDocument = gql`
    mutation CreateCharacter($eventId: ID!, $input: CreateCharacterInput!) {
  createCharacter(eventId: $eventId, input: $input) {
    ...CharacterForm
    event {
      ...StoryOutline
      ...MatrixFigures
    }
  }
}
    ${CharacterFormFragmentDoc}
${StoryOutlineFragmentDoc}
${CompletenessFiguresFragmentDoc}
${MatrixFiguresFragmentDoc}`;

/**
 * __useCreateCharacterMutation__
 *
 * To run a mutation, you first call `useCreateCharacterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateCharacterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createCharacterMutation, { data, loading, error }] = useCreateCharacterMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateCharacterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateCharacterMutation, CreateCharacterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateCharacterMutation, CreateCharacterMutationVariables>(CreateCharacterDocument, options);
      }
export type CreateCharacterMutationHookResult = ReturnType<typeof useCreateCharacterMutation>;
export const UpdateCharacterDocument = gql`
    mutation UpdateCharacter($id: ID!, $input: UpdateCharacterInput!) {
  updateCharacter(id: $id, input: $input) {
    ...CharacterForm
    event {
      ...PublishSheets
    }
  }
}
    ${CharacterFormFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useUpdateCharacterMutation__
 *
 * To run a mutation, you first call `useUpdateCharacterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateCharacterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateCharacterMutation, { data, loading, error }] = useUpdateCharacterMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateCharacterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateCharacterMutation, UpdateCharacterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateCharacterMutation, UpdateCharacterMutationVariables>(UpdateCharacterDocument, options);
      }
export type UpdateCharacterMutationHookResult = ReturnType<typeof useUpdateCharacterMutation>;