// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CharacterSummaryFragmentDoc, CharacterCardFragmentDoc } from './character-card.generated';
import { CastingFragmentDoc, CharacterPlayerFragmentDoc } from '../casting/character-player.generated';
import { SheetStateFragmentDoc, PublishSheetsFragmentDoc } from '../casting/publish-sheets.generated';
import { GuidedCharacterFragmentDoc, PdfGuideFragmentDoc } from '../pdf-guide/pdf-guide.generated';
import { StoryOutlineFragmentDoc } from '../story-outline.generated';
import { CompletenessFiguresFragmentDoc } from '../completeness/completeness.generated';
import { MatrixFiguresFragmentDoc, StoryTiesFragmentDoc } from '../story-ties.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TeamCharactersQueryVariables = Exact<{
  eventId: string;
}>;


export type TeamCharactersQuery = { event: { __typename: 'Event', id: string, timeZone: string, currentParticipants: number, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', description: string | null, id: string, name: string, sheetProblem: string | null, isGenerated: boolean | null, portraitId: string | null, isPublic: boolean, importance: Types.Importance | null, kind: Types.CharacterKind | null, writingStatus: Types.WritingStatus | null, gender: Types.Gender | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null, writer: { __typename: 'User', id: string, displayName: string } | null }>, factions: Array<{ __typename: 'Faction', id: string, name: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }> } | null };

export type CastFragment = { __typename: 'Event', id: string, timeZone: string, currentParticipants: number, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', description: string | null, id: string, name: string, sheetProblem: string | null, isGenerated: boolean | null, portraitId: string | null, isPublic: boolean, importance: Types.Importance | null, kind: Types.CharacterKind | null, writingStatus: Types.WritingStatus | null, gender: Types.Gender | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null, writer: { __typename: 'User', id: string, displayName: string } | null }>, factions: Array<{ __typename: 'Faction', id: string, name: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }> };

export type DeleteCharacterMutationVariables = Exact<{
  id: string;
}>;


export type DeleteCharacterMutation = { deleteCharacter: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }>, intrigues: Array<{ __typename: 'Intrigue', id: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, factions: Array<{ __typename: 'Faction', id: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null }, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null } };

export type RestoreCharacterMutationVariables = Exact<{
  eventId: string;
  id: string;
}>;


export type RestoreCharacterMutation = { restoreStoryItem: { __typename: 'Event', id: string, timeZone: string, currentParticipants: number, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, description: string | null, name: string, sheetProblem: string | null, isGenerated: boolean | null, portraitId: string | null, isPublic: boolean, importance: Types.Importance | null, kind: Types.CharacterKind | null, writingStatus: Types.WritingStatus | null, gender: Types.Gender | null, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string }> | null, writer: { __typename: 'User', id: string, displayName: string } | null }>, factions: Array<{ __typename: 'Faction', id: string, name: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, intrigues: Array<{ __typename: 'Intrigue', id: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, relationships: Array<{ __typename: 'Relationship', id: string }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null }, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null } };

export type ReorderCharactersMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type ReorderCharactersMutation = { reorderStory: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string }> } };

export const CastFragmentDoc = gql`
    fragment Cast on Event {
  id
  viewerCan {
    writeStory
  }
  characters {
    ...CharacterCard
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
  ...PublishSheets
  ...PdfGuide
}
    `;
export const TeamCharactersDocument = gql`
    query TeamCharacters($eventId: ID!) {
  event(id: $eventId) {
    ...Cast
  }
}
    ${CastFragmentDoc}
${CharacterCardFragmentDoc}
${CharacterSummaryFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}
${PdfGuideFragmentDoc}
${GuidedCharacterFragmentDoc}`;

/**
 * __useTeamCharactersQuery__
 *
 * To run a query within a React component, call `useTeamCharactersQuery` and pass it any options that fit your needs.
 * When your component renders, `useTeamCharactersQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTeamCharactersQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useTeamCharactersQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TeamCharactersQuery, TeamCharactersQueryVariables> & ({ variables: TeamCharactersQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TeamCharactersQuery, TeamCharactersQueryVariables>(TeamCharactersDocument, options);
      }
export function useTeamCharactersLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TeamCharactersQuery, TeamCharactersQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TeamCharactersQuery, TeamCharactersQueryVariables>(TeamCharactersDocument, options);
        }
// @ts-ignore
export function useTeamCharactersSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TeamCharactersQuery, TeamCharactersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamCharactersQuery, TeamCharactersQueryVariables>;
export function useTeamCharactersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamCharactersQuery, TeamCharactersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamCharactersQuery | undefined, TeamCharactersQueryVariables>;
export function useTeamCharactersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamCharactersQuery, TeamCharactersQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TeamCharactersQuery, TeamCharactersQueryVariables>(TeamCharactersDocument, options);
        }
export type TeamCharactersQueryHookResult = ReturnType<typeof useTeamCharactersQuery>;
export type TeamCharactersLazyQueryHookResult = ReturnType<typeof useTeamCharactersLazyQuery>;
export type TeamCharactersSuspenseQueryHookResult = ReturnType<typeof useTeamCharactersSuspenseQuery>;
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
export const RestoreCharacterDocument = gql`
    mutation RestoreCharacter($eventId: ID!, $id: ID!) {
  restoreStoryItem(eventId: $eventId, id: $id) {
    ...Cast
    ...StoryOutline
    ...StoryTies
  }
}
    ${CastFragmentDoc}
${CharacterCardFragmentDoc}
${CharacterSummaryFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}
${PdfGuideFragmentDoc}
${GuidedCharacterFragmentDoc}
${StoryOutlineFragmentDoc}
${CompletenessFiguresFragmentDoc}
${StoryTiesFragmentDoc}
${MatrixFiguresFragmentDoc}`;

/**
 * __useRestoreCharacterMutation__
 *
 * To run a mutation, you first call `useRestoreCharacterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreCharacterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreCharacterMutation, { data, loading, error }] = useRestoreCharacterMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreCharacterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreCharacterMutation, RestoreCharacterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreCharacterMutation, RestoreCharacterMutationVariables>(RestoreCharacterDocument, options);
      }
export type RestoreCharacterMutationHookResult = ReturnType<typeof useRestoreCharacterMutation>;
export const ReorderCharactersDocument = gql`
    mutation ReorderCharacters($eventId: ID!, $ids: [ID!]!) {
  reorderStory(eventId: $eventId, ids: $ids) {
    id
    characters {
      id
    }
  }
}
    `;

/**
 * __useReorderCharactersMutation__
 *
 * To run a mutation, you first call `useReorderCharactersMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReorderCharactersMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reorderCharactersMutation, { data, loading, error }] = useReorderCharactersMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useReorderCharactersMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReorderCharactersMutation, ReorderCharactersMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReorderCharactersMutation, ReorderCharactersMutationVariables>(ReorderCharactersDocument, options);
      }
export type ReorderCharactersMutationHookResult = ReturnType<typeof useReorderCharactersMutation>;