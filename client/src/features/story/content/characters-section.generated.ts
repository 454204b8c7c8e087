// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { PlayedGenderFragmentDoc } from '../characters/played-gender.generated';
import { StoryOutlineFragmentDoc } from '../story-outline.generated';
import { CompletenessFiguresFragmentDoc } from '../completeness/completeness.generated';
import { MatrixFiguresFragmentDoc, StoryTiesFragmentDoc } from '../story-ties.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CharactersSectionQueryVariables = Exact<{
  eventId: string;
}>;


export type CharactersSectionQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string, importance: Types.Importance | null, description: string | null, motivations: Array<string> | null, isGenerated: boolean | null, gender: Types.Gender | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null }> | null }>, relationships: Array<{ __typename: 'Relationship', id: string }> | null } | null };

export type MainCharactersFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string, importance: Types.Importance | null, description: string | null, motivations: Array<string> | null, isGenerated: boolean | null, gender: Types.Gender | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null }> | null }>, relationships: Array<{ __typename: 'Relationship', id: string }> | null };

export type ReorderMainCharactersMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type ReorderMainCharactersMutation = { reorderStory: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string }> } };

export type DeleteMainCharacterMutationVariables = Exact<{
  id: string;
}>;


export type DeleteMainCharacterMutation = { deleteCharacter: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }>, intrigues: Array<{ __typename: 'Intrigue', id: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, factions: Array<{ __typename: 'Faction', id: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null }, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null } };

export type RestoreMainCharacterMutationVariables = Exact<{
  eventId: string;
  id: string;
}>;


export type RestoreMainCharacterMutation = { restoreStoryItem: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }>, intrigues: Array<{ __typename: 'Intrigue', id: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, factions: Array<{ __typename: 'Faction', id: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null }, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null } };

export const MainCharactersFragmentDoc = gql`
    fragment MainCharacters on Event {
  id
  viewerCan {
    writeStory
  }
  characters {
    id
    name
    importance
    description
    motivations
    isGenerated
    ...PlayedGender
  }
  relationships {
    id
  }
}
    `;
export const CharactersSectionDocument = gql`
    query CharactersSection($eventId: ID!) {
  event(id: $eventId) {
    ...MainCharacters
  }
}
    ${MainCharactersFragmentDoc}
${PlayedGenderFragmentDoc}`;

/**
 * __useCharactersSectionQuery__
 *
 * To run a query within a React component, call `useCharactersSectionQuery` and pass it any options that fit your needs.
 * When your component renders, `useCharactersSectionQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCharactersSectionQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useCharactersSectionQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CharactersSectionQuery, CharactersSectionQueryVariables> & ({ variables: CharactersSectionQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CharactersSectionQuery, CharactersSectionQueryVariables>(CharactersSectionDocument, options);
      }
export function useCharactersSectionLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CharactersSectionQuery, CharactersSectionQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CharactersSectionQuery, CharactersSectionQueryVariables>(CharactersSectionDocument, options);
        }
// @ts-ignore
export function useCharactersSectionSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CharactersSectionQuery, CharactersSectionQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharactersSectionQuery, CharactersSectionQueryVariables>;
export function useCharactersSectionSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharactersSectionQuery, CharactersSectionQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharactersSectionQuery | undefined, CharactersSectionQueryVariables>;
export function useCharactersSectionSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharactersSectionQuery, CharactersSectionQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CharactersSectionQuery, CharactersSectionQueryVariables>(CharactersSectionDocument, options);
        }
export type CharactersSectionQueryHookResult = ReturnType<typeof useCharactersSectionQuery>;
export type CharactersSectionLazyQueryHookResult = ReturnType<typeof useCharactersSectionLazyQuery>;
export type CharactersSectionSuspenseQueryHookResult = ReturnType<typeof useCharactersSectionSuspenseQuery>;
export const ReorderMainCharactersDocument = gql`
    mutation ReorderMainCharacters($eventId: ID!, $ids: [ID!]!) {
  reorderStory(eventId: $eventId, ids: $ids) {
    id
    characters {
      id
    }
  }
}
    `;

/**
 * __useReorderMainCharactersMutation__
 *
 * To run a mutation, you first call `useReorderMainCharactersMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReorderMainCharactersMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reorderMainCharactersMutation, { data, loading, error }] = useReorderMainCharactersMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useReorderMainCharactersMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReorderMainCharactersMutation, ReorderMainCharactersMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReorderMainCharactersMutation, ReorderMainCharactersMutationVariables>(ReorderMainCharactersDocument, options);
      }
export type ReorderMainCharactersMutationHookResult = ReturnType<typeof useReorderMainCharactersMutation>;
export const DeleteMainCharacterDocument = gql`
    mutation DeleteMainCharacter($id: ID!) {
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
 * __useDeleteMainCharacterMutation__
 *
 * To run a mutation, you first call `useDeleteMainCharacterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteMainCharacterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteMainCharacterMutation, { data, loading, error }] = useDeleteMainCharacterMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteMainCharacterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteMainCharacterMutation, DeleteMainCharacterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteMainCharacterMutation, DeleteMainCharacterMutationVariables>(DeleteMainCharacterDocument, options);
      }
export type DeleteMainCharacterMutationHookResult = ReturnType<typeof useDeleteMainCharacterMutation>;
export const RestoreMainCharacterDocument = gql`
    mutation RestoreMainCharacter($eventId: ID!, $id: ID!) {
  restoreStoryItem(eventId: $eventId, id: $id) {
    ...StoryOutline
    ...StoryTies
  }
}
    ${StoryOutlineFragmentDoc}
${CompletenessFiguresFragmentDoc}
${StoryTiesFragmentDoc}
${MatrixFiguresFragmentDoc}`;

/**
 * __useRestoreMainCharacterMutation__
 *
 * To run a mutation, you first call `useRestoreMainCharacterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreMainCharacterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreMainCharacterMutation, { data, loading, error }] = useRestoreMainCharacterMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreMainCharacterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreMainCharacterMutation, RestoreMainCharacterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreMainCharacterMutation, RestoreMainCharacterMutationVariables>(RestoreMainCharacterDocument, options);
      }
export type RestoreMainCharacterMutationHookResult = ReturnType<typeof useRestoreMainCharacterMutation>;