// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CharacterCardFragmentDoc } from './character-card.generated';
import { CharacterFormFragmentDoc } from './character-dialogs.generated';
import { CastingFragmentDoc, CharacterPlayerFragmentDoc } from '../casting/character-player.generated';
import { SheetStateFragmentDoc, PublishSheetsFragmentDoc } from '../casting/publish-sheets.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TeamCharactersQueryVariables = Exact<{
  eventId: string;
}>;


export type TeamCharactersQuery = { event: { __typename: 'Event', id: string, timeZone: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, version: number | null, description: string | null, background: string | null, secrets: Array<string> | null, isPublic: boolean, gender: Types.Gender | null, intrigues: Array<{ __typename: 'Intrigue', id: string, title: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }> } | null };

export type CastFragment = { __typename: 'Event', id: string, timeZone: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, version: number | null, description: string | null, background: string | null, secrets: Array<string> | null, isPublic: boolean, gender: Types.Gender | null, intrigues: Array<{ __typename: 'Intrigue', id: string, title: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }> };

export const CastFragmentDoc = gql`
    fragment Cast on Event {
  id
  viewerCan {
    writeStory
  }
  characters {
    ...CharacterCard
  }
  ...PublishSheets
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
${CharacterFormFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}`;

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