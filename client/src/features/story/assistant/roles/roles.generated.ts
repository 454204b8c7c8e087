// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { GridIntrigueFragmentDoc, GridStoryFragmentDoc } from '../../grid/intrigue-grid.generated';
import { CharacterNameFragmentDoc } from '../../intrigues/intrigue-dialogs.generated';
import { FindingFragmentDoc } from '../../checker/checker.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RolesQueryVariables = Exact<{
  eventId: string;
}>;


export type RolesQuery = { event: { __typename: 'Event', id: string, maxParticipants: number, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, kind: Types.CharacterKind | null, name: string }>, intrigues: Array<{ __typename: 'Intrigue', id: string, title: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, relationships: Array<{ __typename: 'Relationship', id: string, characterA: { __typename: 'Character', id: string }, characterB: { __typename: 'Character', id: string } }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', playerCount: number | null, nonPlayerCount: number | null, missingCharacterCount: number | null } } | null, storyFindings: Array<{ __typename: 'StoryFinding', key: string, kind: Types.FindingKind, message: string, path: string, isDismissed: boolean, isKindDismissed: boolean, isRepairable: boolean }> };

export type CastSizeFragment = { __typename: 'Event', id: string, maxParticipants: number, characters: Array<{ __typename: 'Character', id: string, kind: Types.CharacterKind | null }>, ultimateAIContent: { __typename: 'UltimateAIContent', playerCount: number | null, nonPlayerCount: number | null, missingCharacterCount: number | null } };

export const CastSizeFragmentDoc = gql`
    fragment CastSize on Event {
  id
  maxParticipants
  characters {
    id
    kind
  }
  ultimateAIContent {
    playerCount
    nonPlayerCount
    missingCharacterCount
  }
}
    `;
export const RolesDocument = gql`
    query Roles($eventId: ID!) {
  event(id: $eventId) {
    ...GridStory
    ...CastSize
  }
  storyFindings(eventId: $eventId) {
    ...Finding
  }
}
    ${GridStoryFragmentDoc}
${CharacterNameFragmentDoc}
${GridIntrigueFragmentDoc}
${CastSizeFragmentDoc}
${FindingFragmentDoc}`;

/**
 * __useRolesQuery__
 *
 * To run a query within a React component, call `useRolesQuery` and pass it any options that fit your needs.
 * When your component renders, `useRolesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRolesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useRolesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RolesQuery, RolesQueryVariables> & ({ variables: RolesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RolesQuery, RolesQueryVariables>(RolesDocument, options);
      }
export function useRolesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RolesQuery, RolesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RolesQuery, RolesQueryVariables>(RolesDocument, options);
        }
// @ts-ignore
export function useRolesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RolesQuery, RolesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RolesQuery, RolesQueryVariables>;
export function useRolesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RolesQuery, RolesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RolesQuery | undefined, RolesQueryVariables>;
export function useRolesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RolesQuery, RolesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RolesQuery, RolesQueryVariables>(RolesDocument, options);
        }
export type RolesQueryHookResult = ReturnType<typeof useRolesQuery>;
export type RolesLazyQueryHookResult = ReturnType<typeof useRolesLazyQuery>;
export type RolesSuspenseQueryHookResult = ReturnType<typeof useRolesSuspenseQuery>;