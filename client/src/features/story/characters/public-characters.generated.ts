// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { PublicFactionFragmentDoc } from '../factions/public-factions.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PublicCharactersQueryVariables = Exact<{
  eventId: string;
}>;


export type PublicCharactersQuery = { event: { __typename: 'Event', id: string, viewerCanReadWhoIsWho: boolean, factions: Array<{ __typename: 'Faction', id: string, name: string, description: string | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }>, characters: Array<{ __typename: 'Character', id: string, name: string, description: string | null, portraitId: string | null }> } | null };


export const PublicCharactersDocument = gql`
    query PublicCharacters($eventId: ID!) {
  event(id: $eventId) {
    id
    viewerCanReadWhoIsWho
    factions {
      ...PublicFaction
    }
    characters {
      id
      name
      description
      portraitId
    }
  }
}
    ${PublicFactionFragmentDoc}`;

/**
 * __usePublicCharactersQuery__
 *
 * To run a query within a React component, call `usePublicCharactersQuery` and pass it any options that fit your needs.
 * When your component renders, `usePublicCharactersQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePublicCharactersQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function usePublicCharactersQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PublicCharactersQuery, PublicCharactersQueryVariables> & ({ variables: PublicCharactersQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PublicCharactersQuery, PublicCharactersQueryVariables>(PublicCharactersDocument, options);
      }
export function usePublicCharactersLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PublicCharactersQuery, PublicCharactersQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PublicCharactersQuery, PublicCharactersQueryVariables>(PublicCharactersDocument, options);
        }
// @ts-ignore
export function usePublicCharactersSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PublicCharactersQuery, PublicCharactersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PublicCharactersQuery, PublicCharactersQueryVariables>;
export function usePublicCharactersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PublicCharactersQuery, PublicCharactersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PublicCharactersQuery | undefined, PublicCharactersQueryVariables>;
export function usePublicCharactersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PublicCharactersQuery, PublicCharactersQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PublicCharactersQuery, PublicCharactersQueryVariables>(PublicCharactersDocument, options);
        }
export type PublicCharactersQueryHookResult = ReturnType<typeof usePublicCharactersQuery>;
export type PublicCharactersLazyQueryHookResult = ReturnType<typeof usePublicCharactersLazyQuery>;
export type PublicCharactersSuspenseQueryHookResult = ReturnType<typeof usePublicCharactersSuspenseQuery>;