// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { PlotFragmentDoc } from './team-intrigues.generated';
import { IntrigueCardFragmentDoc } from './intrigue-card.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ScenarioQueryVariables = Exact<{
  eventId: string;
}>;


export type ScenarioQuery = { event: { __typename: 'Event', id: string, universe: { __typename: 'Universe', id: string, context: string | null, atmosphere: string | null }, storyEntries: Array<{ __typename: 'StoryEntry', id: string, kind: Types.StoryEntryKind, title: string, description: string | null }> | null, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, intrigues: Array<{ __typename: 'Intrigue', id: string, version: number, isGenerated: boolean, title: string, importance: Types.Importance, description: string | null, phases: Array<string>, resolution: string | null, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> }> | null } | null };

export type ScenarioStoryFragment = { __typename: 'Event', id: string, universe: { __typename: 'Universe', id: string, context: string | null, atmosphere: string | null }, storyEntries: Array<{ __typename: 'StoryEntry', id: string, kind: Types.StoryEntryKind, title: string, description: string | null }> | null, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, intrigues: Array<{ __typename: 'Intrigue', id: string, version: number, isGenerated: boolean, title: string, importance: Types.Importance, description: string | null, phases: Array<string>, resolution: string | null, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> }> | null };

export const ScenarioStoryFragmentDoc = gql`
    fragment ScenarioStory on Event {
  ...Plot
  universe {
    id
    context
    atmosphere
  }
  storyEntries {
    id
    kind
    title
    description
  }
}
    `;
export const ScenarioDocument = gql`
    query Scenario($eventId: ID!) {
  event(id: $eventId) {
    ...ScenarioStory
  }
}
    ${ScenarioStoryFragmentDoc}
${PlotFragmentDoc}
${IntrigueCardFragmentDoc}`;

/**
 * __useScenarioQuery__
 *
 * To run a query within a React component, call `useScenarioQuery` and pass it any options that fit your needs.
 * When your component renders, `useScenarioQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useScenarioQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useScenarioQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ScenarioQuery, ScenarioQueryVariables> & ({ variables: ScenarioQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ScenarioQuery, ScenarioQueryVariables>(ScenarioDocument, options);
      }
export function useScenarioLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ScenarioQuery, ScenarioQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ScenarioQuery, ScenarioQueryVariables>(ScenarioDocument, options);
        }
// @ts-ignore
export function useScenarioSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ScenarioQuery, ScenarioQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ScenarioQuery, ScenarioQueryVariables>;
export function useScenarioSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ScenarioQuery, ScenarioQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ScenarioQuery | undefined, ScenarioQueryVariables>;
export function useScenarioSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ScenarioQuery, ScenarioQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ScenarioQuery, ScenarioQueryVariables>(ScenarioDocument, options);
        }
export type ScenarioQueryHookResult = ReturnType<typeof useScenarioQuery>;
export type ScenarioLazyQueryHookResult = ReturnType<typeof useScenarioLazyQuery>;
export type ScenarioSuspenseQueryHookResult = ReturnType<typeof useScenarioSuspenseQuery>;