// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CharacterNameFragmentDoc } from '../intrigues/intrigue-dialogs.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type NetworkQueryVariables = Exact<{
  eventId: string;
}>;


export type NetworkQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string, type: Types.RelationshipType, isSecret: boolean, characterA: { __typename: 'Character', id: string }, characterB: { __typename: 'Character', id: string } }> | null } | null };

export type NetworkStoryFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string, type: Types.RelationshipType, isSecret: boolean, characterA: { __typename: 'Character', id: string }, characterB: { __typename: 'Character', id: string } }> | null };

export type TieFragment = { __typename: 'Relationship', id: string, type: Types.RelationshipType, isSecret: boolean, characterA: { __typename: 'Character', id: string }, characterB: { __typename: 'Character', id: string } };

export const TieFragmentDoc = gql`
    fragment Tie on Relationship {
  id
  type
  isSecret
  characterA {
    id
  }
  characterB {
    id
  }
}
    `;
export const NetworkStoryFragmentDoc = gql`
    fragment NetworkStory on Event {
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
    ...Tie
  }
}
    `;
export const NetworkDocument = gql`
    query Network($eventId: ID!) {
  event(id: $eventId) {
    ...NetworkStory
  }
}
    ${NetworkStoryFragmentDoc}
${CharacterNameFragmentDoc}
${TieFragmentDoc}`;

/**
 * __useNetworkQuery__
 *
 * To run a query within a React component, call `useNetworkQuery` and pass it any options that fit your needs.
 * When your component renders, `useNetworkQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useNetworkQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useNetworkQuery(baseOptions: ApolloReactHooks.QueryHookOptions<NetworkQuery, NetworkQueryVariables> & ({ variables: NetworkQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<NetworkQuery, NetworkQueryVariables>(NetworkDocument, options);
      }
export function useNetworkLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<NetworkQuery, NetworkQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<NetworkQuery, NetworkQueryVariables>(NetworkDocument, options);
        }
// @ts-ignore
export function useNetworkSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<NetworkQuery, NetworkQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<NetworkQuery, NetworkQueryVariables>;
export function useNetworkSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<NetworkQuery, NetworkQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<NetworkQuery | undefined, NetworkQueryVariables>;
export function useNetworkSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<NetworkQuery, NetworkQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<NetworkQuery, NetworkQueryVariables>(NetworkDocument, options);
        }
export type NetworkQueryHookResult = ReturnType<typeof useNetworkQuery>;
export type NetworkLazyQueryHookResult = ReturnType<typeof useNetworkLazyQuery>;
export type NetworkSuspenseQueryHookResult = ReturnType<typeof useNetworkSuspenseQuery>;