// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { IntrigueCardFragmentDoc } from './intrigue-card.generated';
import { StoryOutlineFragmentDoc } from '../story-outline.generated';
import { CompletenessFiguresFragmentDoc } from '../completeness/completeness.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TeamIntriguesQueryVariables = Exact<{
  eventId: string;
}>;


export type TeamIntriguesQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, intrigues: Array<{ __typename: 'Intrigue', id: string, version: number, isGenerated: boolean, title: string, importance: Types.Importance, description: string | null, phases: Array<string>, resolution: string | null, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> }> | null } | null };

export type PlotFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, intrigues: Array<{ __typename: 'Intrigue', id: string, version: number, isGenerated: boolean, title: string, importance: Types.Importance, description: string | null, phases: Array<string>, resolution: string | null, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> }> | null };

export type DeleteIntrigueMutationVariables = Exact<{
  id: string;
}>;


export type DeleteIntrigueMutation = { deleteIntrigue: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }>, intrigues: Array<{ __typename: 'Intrigue', id: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } };

export type RestoreIntrigueMutationVariables = Exact<{
  eventId: string;
  id: string;
}>;


export type RestoreIntrigueMutation = { restoreStoryItem: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, intrigues: Array<{ __typename: 'Intrigue', id: string, version: number, isGenerated: boolean, title: string, importance: Types.Importance, description: string | null, phases: Array<string>, resolution: string | null, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> }> | null, characters: Array<{ __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }>, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } };

export type ReorderIntriguesMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type ReorderIntriguesMutation = { reorderStory: { __typename: 'Event', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null } };

export const PlotFragmentDoc = gql`
    fragment Plot on Event {
  id
  viewerCan {
    writeStory
  }
  intrigues {
    ...IntrigueCard
  }
}
    `;
export const TeamIntriguesDocument = gql`
    query TeamIntrigues($eventId: ID!) {
  event(id: $eventId) {
    ...Plot
  }
}
    ${PlotFragmentDoc}
${IntrigueCardFragmentDoc}`;

/**
 * __useTeamIntriguesQuery__
 *
 * To run a query within a React component, call `useTeamIntriguesQuery` and pass it any options that fit your needs.
 * When your component renders, `useTeamIntriguesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTeamIntriguesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useTeamIntriguesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TeamIntriguesQuery, TeamIntriguesQueryVariables> & ({ variables: TeamIntriguesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TeamIntriguesQuery, TeamIntriguesQueryVariables>(TeamIntriguesDocument, options);
      }
export function useTeamIntriguesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TeamIntriguesQuery, TeamIntriguesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TeamIntriguesQuery, TeamIntriguesQueryVariables>(TeamIntriguesDocument, options);
        }
// @ts-ignore
export function useTeamIntriguesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TeamIntriguesQuery, TeamIntriguesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamIntriguesQuery, TeamIntriguesQueryVariables>;
export function useTeamIntriguesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamIntriguesQuery, TeamIntriguesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamIntriguesQuery | undefined, TeamIntriguesQueryVariables>;
export function useTeamIntriguesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamIntriguesQuery, TeamIntriguesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TeamIntriguesQuery, TeamIntriguesQueryVariables>(TeamIntriguesDocument, options);
        }
export type TeamIntriguesQueryHookResult = ReturnType<typeof useTeamIntriguesQuery>;
export type TeamIntriguesLazyQueryHookResult = ReturnType<typeof useTeamIntriguesLazyQuery>;
export type TeamIntriguesSuspenseQueryHookResult = ReturnType<typeof useTeamIntriguesSuspenseQuery>;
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
export const RestoreIntrigueDocument = gql`
    mutation RestoreIntrigue($eventId: ID!, $id: ID!) {
  restoreStoryItem(eventId: $eventId, id: $id) {
    ...Plot
    ...StoryOutline
  }
}
    ${PlotFragmentDoc}
${IntrigueCardFragmentDoc}
${StoryOutlineFragmentDoc}
${CompletenessFiguresFragmentDoc}`;

/**
 * __useRestoreIntrigueMutation__
 *
 * To run a mutation, you first call `useRestoreIntrigueMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreIntrigueMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreIntrigueMutation, { data, loading, error }] = useRestoreIntrigueMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreIntrigueMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreIntrigueMutation, RestoreIntrigueMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreIntrigueMutation, RestoreIntrigueMutationVariables>(RestoreIntrigueDocument, options);
      }
export type RestoreIntrigueMutationHookResult = ReturnType<typeof useRestoreIntrigueMutation>;
export const ReorderIntriguesDocument = gql`
    mutation ReorderIntrigues($eventId: ID!, $ids: [ID!]!) {
  reorderStory(eventId: $eventId, ids: $ids) {
    id
    intrigues {
      id
    }
  }
}
    `;

/**
 * __useReorderIntriguesMutation__
 *
 * To run a mutation, you first call `useReorderIntriguesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReorderIntriguesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reorderIntriguesMutation, { data, loading, error }] = useReorderIntriguesMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useReorderIntriguesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReorderIntriguesMutation, ReorderIntriguesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReorderIntriguesMutation, ReorderIntriguesMutationVariables>(ReorderIntriguesDocument, options);
      }
export type ReorderIntriguesMutationHookResult = ReturnType<typeof useReorderIntriguesMutation>;