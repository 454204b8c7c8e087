// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { RunPhaseFragmentDoc, NowAndNextFragmentDoc } from '../../features/game-master/now/now.generated';
import { RunRoleFragmentDoc, RunCastFragmentDoc } from '../../features/game-master/roles.generated';
import { RunDocumentFragmentDoc, RevealsFragmentDoc } from '../../features/game-master/reveals/reveals.generated';
import { AttachmentRowFragmentDoc } from '../../shared/attachments/attachment-row.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RunPageQueryVariables = Exact<{
  id: string;
}>;


export type RunPageQuery = { event: { __typename: 'Event', id: string, title: string, revision: number, secretsWouldSpoilViewer: boolean, viewerCan: { __typename: 'EventAbilities', readStory: boolean, readRegistrations: boolean } } | null };

export type RunEventFragment = { __typename: 'Event', id: string, title: string, revision: number, secretsWouldSpoilViewer: boolean, viewerCan: { __typename: 'EventAbilities', readStory: boolean, readRegistrations: boolean } };

export type RunStoryQueryVariables = Exact<{
  id: string;
}>;


export type RunStoryQuery = { event: { __typename: 'Event', id: string, timeZone: string, phases: Array<{ __typename: 'GamePhase', id: string, title: string, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string }>, excused: Array<{ __typename: 'Registration', id: string }> }> | null, documents: Array<{ __typename: 'Document', id: string, kind: Types.DocumentKind, title: string, text: string | null, isHeldBack: boolean, masterNotes: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, intendedCharacters: Array<{ __typename: 'Character', id: string, name: string }>, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> }> | null, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, masterNotes: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }> } | null };

export type RunStoryFragment = { __typename: 'Event', id: string, timeZone: string, phases: Array<{ __typename: 'GamePhase', id: string, title: string, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string }>, excused: Array<{ __typename: 'Registration', id: string }> }> | null, documents: Array<{ __typename: 'Document', id: string, kind: Types.DocumentKind, title: string, text: string | null, isHeldBack: boolean, masterNotes: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, intendedCharacters: Array<{ __typename: 'Character', id: string, name: string }>, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> }> | null, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, masterNotes: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }> };

export const RunEventFragmentDoc = gql`
    fragment RunEvent on Event {
  id
  title
  revision
  secretsWouldSpoilViewer
  viewerCan {
    readStory
    readRegistrations
  }
}
    `;
export const RunStoryFragmentDoc = gql`
    fragment RunStory on Event {
  id
  ...NowAndNext
  ...Reveals
}
    `;
export const RunPageDocument = gql`
    query RunPage($id: ID!) {
  event(id: $id) {
    ...RunEvent
  }
}
    ${RunEventFragmentDoc}`;

/**
 * __useRunPageQuery__
 *
 * To run a query within a React component, call `useRunPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useRunPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRunPageQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRunPageQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RunPageQuery, RunPageQueryVariables> & ({ variables: RunPageQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RunPageQuery, RunPageQueryVariables>(RunPageDocument, options);
      }
export function useRunPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RunPageQuery, RunPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RunPageQuery, RunPageQueryVariables>(RunPageDocument, options);
        }
// @ts-ignore
export function useRunPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RunPageQuery, RunPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RunPageQuery, RunPageQueryVariables>;
export function useRunPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RunPageQuery, RunPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RunPageQuery | undefined, RunPageQueryVariables>;
export function useRunPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RunPageQuery, RunPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RunPageQuery, RunPageQueryVariables>(RunPageDocument, options);
        }
export type RunPageQueryHookResult = ReturnType<typeof useRunPageQuery>;
export type RunPageLazyQueryHookResult = ReturnType<typeof useRunPageLazyQuery>;
export type RunPageSuspenseQueryHookResult = ReturnType<typeof useRunPageSuspenseQuery>;
export const RunStoryDocument = gql`
    query RunStory($id: ID!) {
  event(id: $id) {
    ...RunStory
  }
}
    ${RunStoryFragmentDoc}
${NowAndNextFragmentDoc}
${RunCastFragmentDoc}
${RunRoleFragmentDoc}
${RunPhaseFragmentDoc}
${RevealsFragmentDoc}
${RunDocumentFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useRunStoryQuery__
 *
 * To run a query within a React component, call `useRunStoryQuery` and pass it any options that fit your needs.
 * When your component renders, `useRunStoryQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRunStoryQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRunStoryQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RunStoryQuery, RunStoryQueryVariables> & ({ variables: RunStoryQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RunStoryQuery, RunStoryQueryVariables>(RunStoryDocument, options);
      }
export function useRunStoryLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RunStoryQuery, RunStoryQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RunStoryQuery, RunStoryQueryVariables>(RunStoryDocument, options);
        }
// @ts-ignore
export function useRunStorySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RunStoryQuery, RunStoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RunStoryQuery, RunStoryQueryVariables>;
export function useRunStorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RunStoryQuery, RunStoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RunStoryQuery | undefined, RunStoryQueryVariables>;
export function useRunStorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RunStoryQuery, RunStoryQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RunStoryQuery, RunStoryQueryVariables>(RunStoryDocument, options);
        }
export type RunStoryQueryHookResult = ReturnType<typeof useRunStoryQuery>;
export type RunStoryLazyQueryHookResult = ReturnType<typeof useRunStoryLazyQuery>;
export type RunStorySuspenseQueryHookResult = ReturnType<typeof useRunStorySuspenseQuery>;