// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { EntryFormFragmentDoc } from './entries/entries.generated';
import { PhaseFragmentDoc, PerformerFragmentDoc, TimelineFragmentDoc } from '../timeline/timeline.generated';
import { CharacterNameFragmentDoc } from '../intrigues/intrigue-dialogs.generated';
import { CompletenessFiguresFragmentDoc } from '../completeness/completeness.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type StoryContentFragment = { __typename: 'Event', id: string, equipmentProvided: string | null, specialRequirements: string | null, eventDate: string | null, endsAt: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, storyEntries: Array<{ __typename: 'StoryEntry', id: string, version: number, isGenerated: boolean, kind: Types.StoryEntryKind, title: string, description: string | null, significance: string | null }> | null, characters: Array<{ __typename: 'Character', kind: Types.CharacterKind | null, id: string, name: string, assignments: Array<{ __typename: 'Assignment', id: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, phases: Array<{ __typename: 'GamePhase', id: string, version: number, isGenerated: boolean, title: string, type: Types.PhaseType, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, excused: Array<{ __typename: 'Registration', id: string }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }>, clashes: Array<{ __typename: 'PhaseClash', character: { __typename: 'Character', id: string, name: string }, otherCharacter: { __typename: 'Character', id: string, name: string }, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } | null, phase: { __typename: 'GamePhase', id: string, title: string, place: { __typename: 'StoryEntry', id: string, title: string } | null } }> }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } };

export type StoryContentQueryVariables = Exact<{
  eventId: string;
}>;


export type StoryContentQuery = { event: { __typename: 'Event', id: string, equipmentProvided: string | null, specialRequirements: string | null, eventDate: string | null, endsAt: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, storyEntries: Array<{ __typename: 'StoryEntry', id: string, version: number, isGenerated: boolean, kind: Types.StoryEntryKind, title: string, description: string | null, significance: string | null }> | null, characters: Array<{ __typename: 'Character', kind: Types.CharacterKind | null, id: string, name: string, assignments: Array<{ __typename: 'Assignment', id: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, phases: Array<{ __typename: 'GamePhase', id: string, version: number, isGenerated: boolean, title: string, type: Types.PhaseType, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, excused: Array<{ __typename: 'Registration', id: string }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }>, clashes: Array<{ __typename: 'PhaseClash', character: { __typename: 'Character', id: string, name: string }, otherCharacter: { __typename: 'Character', id: string, name: string }, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } | null, phase: { __typename: 'GamePhase', id: string, title: string, place: { __typename: 'StoryEntry', id: string, title: string } | null } }> }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } | null };

export type ReorderContentMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type ReorderContentMutation = { reorderStory: { __typename: 'Event', id: string, storyEntries: Array<{ __typename: 'StoryEntry', id: string }> | null, phases: Array<{ __typename: 'GamePhase', id: string }> | null } };

export type RestoreContentMutationVariables = Exact<{
  eventId: string;
  id: string;
}>;


export type RestoreContentMutation = { restoreStoryItem: { __typename: 'Event', id: string, equipmentProvided: string | null, specialRequirements: string | null, eventDate: string | null, endsAt: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, storyEntries: Array<{ __typename: 'StoryEntry', id: string, version: number, isGenerated: boolean, kind: Types.StoryEntryKind, title: string, description: string | null, significance: string | null }> | null, characters: Array<{ __typename: 'Character', kind: Types.CharacterKind | null, id: string, name: string, assignments: Array<{ __typename: 'Assignment', id: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, phases: Array<{ __typename: 'GamePhase', id: string, version: number, isGenerated: boolean, title: string, type: Types.PhaseType, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, excused: Array<{ __typename: 'Registration', id: string }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }>, clashes: Array<{ __typename: 'PhaseClash', character: { __typename: 'Character', id: string, name: string }, otherCharacter: { __typename: 'Character', id: string, name: string }, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } | null, phase: { __typename: 'GamePhase', id: string, title: string, place: { __typename: 'StoryEntry', id: string, title: string } | null } }> }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } };

export type DeleteStoryEntryMutationVariables = Exact<{
  id: string;
}>;


export type DeleteStoryEntryMutation = { deleteStoryEntry: { __typename: 'Event', id: string, equipmentProvided: string | null, specialRequirements: string | null, eventDate: string | null, endsAt: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, storyEntries: Array<{ __typename: 'StoryEntry', id: string, version: number, isGenerated: boolean, kind: Types.StoryEntryKind, title: string, description: string | null, significance: string | null }> | null, characters: Array<{ __typename: 'Character', kind: Types.CharacterKind | null, id: string, name: string, assignments: Array<{ __typename: 'Assignment', id: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, phases: Array<{ __typename: 'GamePhase', id: string, version: number, isGenerated: boolean, title: string, type: Types.PhaseType, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, excused: Array<{ __typename: 'Registration', id: string }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }>, clashes: Array<{ __typename: 'PhaseClash', character: { __typename: 'Character', id: string, name: string }, otherCharacter: { __typename: 'Character', id: string, name: string }, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } | null, phase: { __typename: 'GamePhase', id: string, title: string, place: { __typename: 'StoryEntry', id: string, title: string } | null } }> }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } };

export type DeleteGamePhaseMutationVariables = Exact<{
  id: string;
}>;


export type DeleteGamePhaseMutation = { deleteGamePhase: { __typename: 'Event', id: string, equipmentProvided: string | null, specialRequirements: string | null, eventDate: string | null, endsAt: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, storyEntries: Array<{ __typename: 'StoryEntry', id: string, version: number, isGenerated: boolean, kind: Types.StoryEntryKind, title: string, description: string | null, significance: string | null }> | null, characters: Array<{ __typename: 'Character', kind: Types.CharacterKind | null, id: string, name: string, assignments: Array<{ __typename: 'Assignment', id: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, phases: Array<{ __typename: 'GamePhase', id: string, version: number, isGenerated: boolean, title: string, type: Types.PhaseType, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, excused: Array<{ __typename: 'Registration', id: string }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }>, clashes: Array<{ __typename: 'PhaseClash', character: { __typename: 'Character', id: string, name: string }, otherCharacter: { __typename: 'Character', id: string, name: string }, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } | null, phase: { __typename: 'GamePhase', id: string, title: string, place: { __typename: 'StoryEntry', id: string, title: string } | null } }> }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } };

export type ApplyTimelineTemplateMutationVariables = Exact<{
  eventId: string;
  fitsEvent: boolean;
}>;


export type ApplyTimelineTemplateMutation = { applyTimelineTemplate: { __typename: 'Event', id: string, equipmentProvided: string | null, specialRequirements: string | null, eventDate: string | null, endsAt: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, storyEntries: Array<{ __typename: 'StoryEntry', id: string, version: number, isGenerated: boolean, kind: Types.StoryEntryKind, title: string, description: string | null, significance: string | null }> | null, characters: Array<{ __typename: 'Character', kind: Types.CharacterKind | null, id: string, name: string, assignments: Array<{ __typename: 'Assignment', id: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, phases: Array<{ __typename: 'GamePhase', id: string, version: number, isGenerated: boolean, title: string, type: Types.PhaseType, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, excused: Array<{ __typename: 'Registration', id: string }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }>, clashes: Array<{ __typename: 'PhaseClash', character: { __typename: 'Character', id: string, name: string }, otherCharacter: { __typename: 'Character', id: string, name: string }, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } | null, phase: { __typename: 'GamePhase', id: string, title: string, place: { __typename: 'StoryEntry', id: string, title: string } | null } }> }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } };

export const StoryContentFragmentDoc = gql`
    fragment StoryContent on Event {
  id
  viewerCan {
    writeStory
  }
  equipmentProvided
  specialRequirements
  storyEntries {
    ...EntryForm
  }
  ...Timeline
  ...CompletenessFigures
}
    `;
export const StoryContentDocument = gql`
    query StoryContent($eventId: ID!) {
  event(id: $eventId) {
    ...StoryContent
  }
}
    ${StoryContentFragmentDoc}
${EntryFormFragmentDoc}
${TimelineFragmentDoc}
${CharacterNameFragmentDoc}
${PerformerFragmentDoc}
${PhaseFragmentDoc}
${CompletenessFiguresFragmentDoc}`;

/**
 * __useStoryContentQuery__
 *
 * To run a query within a React component, call `useStoryContentQuery` and pass it any options that fit your needs.
 * When your component renders, `useStoryContentQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useStoryContentQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useStoryContentQuery(baseOptions: ApolloReactHooks.QueryHookOptions<StoryContentQuery, StoryContentQueryVariables> & ({ variables: StoryContentQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<StoryContentQuery, StoryContentQueryVariables>(StoryContentDocument, options);
      }
export function useStoryContentLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<StoryContentQuery, StoryContentQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<StoryContentQuery, StoryContentQueryVariables>(StoryContentDocument, options);
        }
// @ts-ignore
export function useStoryContentSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<StoryContentQuery, StoryContentQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StoryContentQuery, StoryContentQueryVariables>;
export function useStoryContentSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StoryContentQuery, StoryContentQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StoryContentQuery | undefined, StoryContentQueryVariables>;
export function useStoryContentSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StoryContentQuery, StoryContentQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<StoryContentQuery, StoryContentQueryVariables>(StoryContentDocument, options);
        }
export type StoryContentQueryHookResult = ReturnType<typeof useStoryContentQuery>;
export type StoryContentLazyQueryHookResult = ReturnType<typeof useStoryContentLazyQuery>;
export type StoryContentSuspenseQueryHookResult = ReturnType<typeof useStoryContentSuspenseQuery>;
export const ReorderContentDocument = gql`
    mutation ReorderContent($eventId: ID!, $ids: [ID!]!) {
  reorderStory(eventId: $eventId, ids: $ids) {
    id
    storyEntries {
      id
    }
    phases {
      id
    }
  }
}
    `;

/**
 * __useReorderContentMutation__
 *
 * To run a mutation, you first call `useReorderContentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReorderContentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reorderContentMutation, { data, loading, error }] = useReorderContentMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useReorderContentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReorderContentMutation, ReorderContentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReorderContentMutation, ReorderContentMutationVariables>(ReorderContentDocument, options);
      }
export type ReorderContentMutationHookResult = ReturnType<typeof useReorderContentMutation>;
export const RestoreContentDocument = gql`
    mutation RestoreContent($eventId: ID!, $id: ID!) {
  restoreStoryItem(eventId: $eventId, id: $id) {
    ...StoryContent
  }
}
    ${StoryContentFragmentDoc}
${EntryFormFragmentDoc}
${TimelineFragmentDoc}
${CharacterNameFragmentDoc}
${PerformerFragmentDoc}
${PhaseFragmentDoc}
${CompletenessFiguresFragmentDoc}`;

/**
 * __useRestoreContentMutation__
 *
 * To run a mutation, you first call `useRestoreContentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreContentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreContentMutation, { data, loading, error }] = useRestoreContentMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreContentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreContentMutation, RestoreContentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreContentMutation, RestoreContentMutationVariables>(RestoreContentDocument, options);
      }
export type RestoreContentMutationHookResult = ReturnType<typeof useRestoreContentMutation>;
export const DeleteStoryEntryDocument = gql`
    mutation DeleteStoryEntry($id: ID!) {
  deleteStoryEntry(id: $id) {
    ...StoryContent
  }
}
    ${StoryContentFragmentDoc}
${EntryFormFragmentDoc}
${TimelineFragmentDoc}
${CharacterNameFragmentDoc}
${PerformerFragmentDoc}
${PhaseFragmentDoc}
${CompletenessFiguresFragmentDoc}`;

/**
 * __useDeleteStoryEntryMutation__
 *
 * To run a mutation, you first call `useDeleteStoryEntryMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteStoryEntryMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteStoryEntryMutation, { data, loading, error }] = useDeleteStoryEntryMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteStoryEntryMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteStoryEntryMutation, DeleteStoryEntryMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteStoryEntryMutation, DeleteStoryEntryMutationVariables>(DeleteStoryEntryDocument, options);
      }
export type DeleteStoryEntryMutationHookResult = ReturnType<typeof useDeleteStoryEntryMutation>;
export const DeleteGamePhaseDocument = gql`
    mutation DeleteGamePhase($id: ID!) {
  deleteGamePhase(id: $id) {
    ...StoryContent
  }
}
    ${StoryContentFragmentDoc}
${EntryFormFragmentDoc}
${TimelineFragmentDoc}
${CharacterNameFragmentDoc}
${PerformerFragmentDoc}
${PhaseFragmentDoc}
${CompletenessFiguresFragmentDoc}`;

/**
 * __useDeleteGamePhaseMutation__
 *
 * To run a mutation, you first call `useDeleteGamePhaseMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteGamePhaseMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteGamePhaseMutation, { data, loading, error }] = useDeleteGamePhaseMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteGamePhaseMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteGamePhaseMutation, DeleteGamePhaseMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteGamePhaseMutation, DeleteGamePhaseMutationVariables>(DeleteGamePhaseDocument, options);
      }
export type DeleteGamePhaseMutationHookResult = ReturnType<typeof useDeleteGamePhaseMutation>;
export const ApplyTimelineTemplateDocument = gql`
    mutation ApplyTimelineTemplate($eventId: ID!, $fitsEvent: Boolean!) {
  applyTimelineTemplate(eventId: $eventId, fitsEvent: $fitsEvent) {
    ...StoryContent
  }
}
    ${StoryContentFragmentDoc}
${EntryFormFragmentDoc}
${TimelineFragmentDoc}
${CharacterNameFragmentDoc}
${PerformerFragmentDoc}
${PhaseFragmentDoc}
${CompletenessFiguresFragmentDoc}`;

/**
 * __useApplyTimelineTemplateMutation__
 *
 * To run a mutation, you first call `useApplyTimelineTemplateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useApplyTimelineTemplateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [applyTimelineTemplateMutation, { data, loading, error }] = useApplyTimelineTemplateMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      fitsEvent: // value for 'fitsEvent'
 *   },
 * });
 */
export function useApplyTimelineTemplateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ApplyTimelineTemplateMutation, ApplyTimelineTemplateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ApplyTimelineTemplateMutation, ApplyTimelineTemplateMutationVariables>(ApplyTimelineTemplateDocument, options);
      }
export type ApplyTimelineTemplateMutationHookResult = ReturnType<typeof useApplyTimelineTemplateMutation>;