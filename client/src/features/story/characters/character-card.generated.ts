// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { StoryOutlineFragmentDoc } from '../story-outline.generated';
import { CompletenessFiguresFragmentDoc } from '../completeness/completeness.generated';
import { MatrixFiguresFragmentDoc, StoryTiesFragmentDoc } from '../story-ties.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CharacterCardFragment = { __typename: 'Character', id: string, version: number | null, name: string, description: string | null, background: string | null, secrets: Array<string> | null, isPublic: boolean, gender: Types.Gender | null, intrigues: Array<{ __typename: 'Intrigue', id: string, title: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export type DeleteCharacterMutationVariables = Exact<{
  id: string;
}>;


export type DeleteCharacterMutation = { deleteCharacter: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }>, intrigues: Array<{ __typename: 'Intrigue', id: string, version: number, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, factions: Array<{ __typename: 'Faction', id: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null }, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null } };

export const CharacterCardFragmentDoc = gql`
    fragment CharacterCard on Character {
  id
  ...CharacterForm
  ...CharacterPlayer
  intrigues {
    id
    title
  }
}
    `;
export const DeleteCharacterDocument = gql`
    mutation DeleteCharacter($id: ID!) {
  deleteCharacter(id: $id) {
    ...StoryOutline
    ...StoryTies
  }
}
    ${StoryOutlineFragmentDoc}
${CompletenessFiguresFragmentDoc}
${StoryTiesFragmentDoc}
${MatrixFiguresFragmentDoc}`;

/**
 * __useDeleteCharacterMutation__
 *
 * To run a mutation, you first call `useDeleteCharacterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteCharacterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteCharacterMutation, { data, loading, error }] = useDeleteCharacterMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteCharacterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteCharacterMutation, DeleteCharacterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteCharacterMutation, DeleteCharacterMutationVariables>(DeleteCharacterDocument, options);
      }
export type DeleteCharacterMutationHookResult = ReturnType<typeof useDeleteCharacterMutation>;