// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CharacterNameFragmentDoc } from '../intrigues/intrigue-dialogs.generated';
import { RelationshipFormFragmentDoc } from './relationship-dialogs.generated';
import { MatrixFiguresFragmentDoc, StoryTiesFragmentDoc } from '../story-ties.generated';
import { CompletenessFiguresFragmentDoc } from '../completeness/completeness.generated';
import { SheetStateFragmentDoc, PublishSheetsFragmentDoc } from '../casting/publish-sheets.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RelationshipsQueryVariables = Exact<{
  eventId: string;
}>;


export type RelationshipsQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string, version: number, isGenerated: boolean, type: Types.RelationshipType, isSecret: boolean, description: string | null, textA: string | null, textB: string | null, characterA: { __typename: 'Character', id: string, name: string }, characterB: { __typename: 'Character', id: string, name: string } }> | null } | null };

export type RelationshipListFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string, version: number, isGenerated: boolean, type: Types.RelationshipType, isSecret: boolean, description: string | null, textA: string | null, textB: string | null, characterA: { __typename: 'Character', id: string, name: string }, characterB: { __typename: 'Character', id: string, name: string } }> | null };

export type DeleteRelationshipMutationVariables = Exact<{
  id: string;
}>;


export type DeleteRelationshipMutation = { deleteRelationship: { __typename: 'Event', id: string, timeZone: string, factions: Array<{ __typename: 'Faction', id: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string }> | null, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }>, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } };

export type RestoreRelationshipMutationVariables = Exact<{
  eventId: string;
  id: string;
}>;


export type RestoreRelationshipMutation = { restoreStoryItem: { __typename: 'Event', id: string, timeZone: string, factions: Array<{ __typename: 'Faction', id: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string }> | null, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }>, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } };

export type ReorderRelationshipsMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type ReorderRelationshipsMutation = { reorderStory: { __typename: 'Event', id: string, relationships: Array<{ __typename: 'Relationship', id: string }> | null } };

export const RelationshipListFragmentDoc = gql`
    fragment RelationshipList on Event {
  id
  viewerCan {
    writeStory
  }
  characters {
    ...CharacterName
  }
  factions {
    id
    name
    members {
      isSecret
      character {
        id
      }
    }
  }
  relationships {
    ...RelationshipForm
  }
}
    `;
export const RelationshipsDocument = gql`
    query Relationships($eventId: ID!) {
  event(id: $eventId) {
    ...RelationshipList
  }
}
    ${RelationshipListFragmentDoc}
${CharacterNameFragmentDoc}
${RelationshipFormFragmentDoc}`;

/**
 * __useRelationshipsQuery__
 *
 * To run a query within a React component, call `useRelationshipsQuery` and pass it any options that fit your needs.
 * When your component renders, `useRelationshipsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRelationshipsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useRelationshipsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RelationshipsQuery, RelationshipsQueryVariables> & ({ variables: RelationshipsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RelationshipsQuery, RelationshipsQueryVariables>(RelationshipsDocument, options);
      }
export function useRelationshipsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RelationshipsQuery, RelationshipsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RelationshipsQuery, RelationshipsQueryVariables>(RelationshipsDocument, options);
        }
// @ts-ignore
export function useRelationshipsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RelationshipsQuery, RelationshipsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RelationshipsQuery, RelationshipsQueryVariables>;
export function useRelationshipsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RelationshipsQuery, RelationshipsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RelationshipsQuery | undefined, RelationshipsQueryVariables>;
export function useRelationshipsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RelationshipsQuery, RelationshipsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RelationshipsQuery, RelationshipsQueryVariables>(RelationshipsDocument, options);
        }
export type RelationshipsQueryHookResult = ReturnType<typeof useRelationshipsQuery>;
export type RelationshipsLazyQueryHookResult = ReturnType<typeof useRelationshipsLazyQuery>;
export type RelationshipsSuspenseQueryHookResult = ReturnType<typeof useRelationshipsSuspenseQuery>;
export const DeleteRelationshipDocument = gql`
    mutation DeleteRelationship($id: ID!) {
  deleteRelationship(id: $id) {
    ...StoryTies
    ...PublishSheets
  }
}
    ${StoryTiesFragmentDoc}
${MatrixFiguresFragmentDoc}
${CompletenessFiguresFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useDeleteRelationshipMutation__
 *
 * To run a mutation, you first call `useDeleteRelationshipMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteRelationshipMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteRelationshipMutation, { data, loading, error }] = useDeleteRelationshipMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteRelationshipMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteRelationshipMutation, DeleteRelationshipMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteRelationshipMutation, DeleteRelationshipMutationVariables>(DeleteRelationshipDocument, options);
      }
export type DeleteRelationshipMutationHookResult = ReturnType<typeof useDeleteRelationshipMutation>;
export const RestoreRelationshipDocument = gql`
    mutation RestoreRelationship($eventId: ID!, $id: ID!) {
  restoreStoryItem(eventId: $eventId, id: $id) {
    ...StoryTies
    ...PublishSheets
  }
}
    ${StoryTiesFragmentDoc}
${MatrixFiguresFragmentDoc}
${CompletenessFiguresFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useRestoreRelationshipMutation__
 *
 * To run a mutation, you first call `useRestoreRelationshipMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreRelationshipMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreRelationshipMutation, { data, loading, error }] = useRestoreRelationshipMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreRelationshipMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreRelationshipMutation, RestoreRelationshipMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreRelationshipMutation, RestoreRelationshipMutationVariables>(RestoreRelationshipDocument, options);
      }
export type RestoreRelationshipMutationHookResult = ReturnType<typeof useRestoreRelationshipMutation>;
export const ReorderRelationshipsDocument = gql`
    mutation ReorderRelationships($eventId: ID!, $ids: [ID!]!) {
  reorderStory(eventId: $eventId, ids: $ids) {
    id
    relationships {
      id
    }
  }
}
    `;

/**
 * __useReorderRelationshipsMutation__
 *
 * To run a mutation, you first call `useReorderRelationshipsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReorderRelationshipsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reorderRelationshipsMutation, { data, loading, error }] = useReorderRelationshipsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useReorderRelationshipsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReorderRelationshipsMutation, ReorderRelationshipsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReorderRelationshipsMutation, ReorderRelationshipsMutationVariables>(ReorderRelationshipsDocument, options);
      }
export type ReorderRelationshipsMutationHookResult = ReturnType<typeof useReorderRelationshipsMutation>;