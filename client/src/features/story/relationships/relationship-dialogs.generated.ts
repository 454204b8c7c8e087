// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CharacterNameFragmentDoc } from '../intrigues/intrigue-dialogs.generated';
import { MatrixFiguresFragmentDoc, StoryTiesFragmentDoc } from '../story-ties.generated';
import { CompletenessFiguresFragmentDoc } from '../completeness/completeness.generated';
import { SheetStateFragmentDoc, PublishSheetsFragmentDoc } from '../casting/publish-sheets.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RelationshipFormFragment = { __typename: 'Relationship', id: string, version: number, isGenerated: boolean, type: Types.RelationshipType, isSecret: boolean, description: string | null, textA: string | null, textB: string | null, characterA: { __typename: 'Character', id: string, name: string }, characterB: { __typename: 'Character', id: string, name: string } };

export type CharacterNamesQueryVariables = Exact<{
  eventId: string;
}>;


export type CharacterNamesQuery = { event: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, name: string }> } | null };

export type CreateRelationshipMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateRelationshipInput;
}>;


export type CreateRelationshipMutation = { createRelationship: { __typename: 'Relationship', id: string, version: number, isGenerated: boolean, type: Types.RelationshipType, isSecret: boolean, description: string | null, textA: string | null, textB: string | null, characterA: { __typename: 'Character', id: string, name: string, event: { __typename: 'Event', id: string, timeZone: string, factions: Array<{ __typename: 'Faction', id: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string }> | null, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }>, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } }, characterB: { __typename: 'Character', id: string, name: string } } };

export type UpdateRelationshipMutationVariables = Exact<{
  id: string;
  input: Types.UpdateRelationshipInput;
}>;


export type UpdateRelationshipMutation = { updateRelationship: { __typename: 'Relationship', id: string, version: number, isGenerated: boolean, type: Types.RelationshipType, isSecret: boolean, description: string | null, textA: string | null, textB: string | null, characterA: { __typename: 'Character', id: string, name: string, event: { __typename: 'Event', id: string, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null } }, characterB: { __typename: 'Character', id: string, name: string } } };

export const RelationshipFormFragmentDoc = gql`
    fragment RelationshipForm on Relationship {
  id
  version
  isGenerated
  type
  isSecret
  description
  textA
  textB
  characterA {
    ...CharacterName
  }
  characterB {
    ...CharacterName
  }
}
    `;
export const CharacterNamesDocument = gql`
    query CharacterNames($eventId: ID!) {
  event(id: $eventId) {
    id
    characters {
      ...CharacterName
    }
  }
}
    ${CharacterNameFragmentDoc}`;

/**
 * __useCharacterNamesQuery__
 *
 * To run a query within a React component, call `useCharacterNamesQuery` and pass it any options that fit your needs.
 * When your component renders, `useCharacterNamesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCharacterNamesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useCharacterNamesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CharacterNamesQuery, CharacterNamesQueryVariables> & ({ variables: CharacterNamesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CharacterNamesQuery, CharacterNamesQueryVariables>(CharacterNamesDocument, options);
      }
export function useCharacterNamesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CharacterNamesQuery, CharacterNamesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CharacterNamesQuery, CharacterNamesQueryVariables>(CharacterNamesDocument, options);
        }
// @ts-ignore
export function useCharacterNamesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CharacterNamesQuery, CharacterNamesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharacterNamesQuery, CharacterNamesQueryVariables>;
export function useCharacterNamesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharacterNamesQuery, CharacterNamesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharacterNamesQuery | undefined, CharacterNamesQueryVariables>;
export function useCharacterNamesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharacterNamesQuery, CharacterNamesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CharacterNamesQuery, CharacterNamesQueryVariables>(CharacterNamesDocument, options);
        }
export type CharacterNamesQueryHookResult = ReturnType<typeof useCharacterNamesQuery>;
export type CharacterNamesLazyQueryHookResult = ReturnType<typeof useCharacterNamesLazyQuery>;
export type CharacterNamesSuspenseQueryHookResult = ReturnType<typeof useCharacterNamesSuspenseQuery>;
export const CreateRelationshipDocument = gql`
    mutation CreateRelationship($eventId: ID!, $input: CreateRelationshipInput!) {
  createRelationship(eventId: $eventId, input: $input) {
    ...RelationshipForm
    characterA {
      id
      event {
        ...StoryTies
        ...PublishSheets
      }
    }
  }
}
    ${RelationshipFormFragmentDoc}
${CharacterNameFragmentDoc}
${StoryTiesFragmentDoc}
${MatrixFiguresFragmentDoc}
${CompletenessFiguresFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useCreateRelationshipMutation__
 *
 * To run a mutation, you first call `useCreateRelationshipMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateRelationshipMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createRelationshipMutation, { data, loading, error }] = useCreateRelationshipMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateRelationshipMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateRelationshipMutation, CreateRelationshipMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateRelationshipMutation, CreateRelationshipMutationVariables>(CreateRelationshipDocument, options);
      }
export type CreateRelationshipMutationHookResult = ReturnType<typeof useCreateRelationshipMutation>;
export const UpdateRelationshipDocument = gql`
    mutation UpdateRelationship($id: ID!, $input: UpdateRelationshipInput!) {
  updateRelationship(id: $id, input: $input) {
    ...RelationshipForm
    characterA {
      id
      event {
        ...MatrixFigures
      }
    }
  }
}
    ${RelationshipFormFragmentDoc}
${CharacterNameFragmentDoc}
${MatrixFiguresFragmentDoc}`;

/**
 * __useUpdateRelationshipMutation__
 *
 * To run a mutation, you first call `useUpdateRelationshipMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateRelationshipMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateRelationshipMutation, { data, loading, error }] = useUpdateRelationshipMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateRelationshipMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateRelationshipMutation, UpdateRelationshipMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateRelationshipMutation, UpdateRelationshipMutationVariables>(UpdateRelationshipDocument, options);
      }
export type UpdateRelationshipMutationHookResult = ReturnType<typeof useUpdateRelationshipMutation>;