// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { UniverseTextsFragmentDoc } from './universe-texts.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PublicUniverseQueryVariables = Exact<{
  eventId: string;
}>;


export type PublicUniverseQuery = { event: { __typename: 'Event', id: string, theme: string | null, universe: { __typename: 'Universe', id: string, context: string | null, atmosphere: string | null, worldbuilding: string | null, ambiance: string | null }, characters: Array<{ __typename: 'Character', id: string, name: string }> } | null };


export const PublicUniverseDocument = gql`
    query PublicUniverse($eventId: ID!) {
  event(id: $eventId) {
    id
    theme
    universe {
      ...UniverseTexts
    }
    characters {
      id
      name
    }
  }
}
    ${UniverseTextsFragmentDoc}`;

/**
 * __usePublicUniverseQuery__
 *
 * To run a query within a React component, call `usePublicUniverseQuery` and pass it any options that fit your needs.
 * When your component renders, `usePublicUniverseQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePublicUniverseQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function usePublicUniverseQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PublicUniverseQuery, PublicUniverseQueryVariables> & ({ variables: PublicUniverseQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PublicUniverseQuery, PublicUniverseQueryVariables>(PublicUniverseDocument, options);
      }
export function usePublicUniverseLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PublicUniverseQuery, PublicUniverseQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PublicUniverseQuery, PublicUniverseQueryVariables>(PublicUniverseDocument, options);
        }
// @ts-ignore
export function usePublicUniverseSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PublicUniverseQuery, PublicUniverseQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PublicUniverseQuery, PublicUniverseQueryVariables>;
export function usePublicUniverseSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PublicUniverseQuery, PublicUniverseQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PublicUniverseQuery | undefined, PublicUniverseQueryVariables>;
export function usePublicUniverseSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PublicUniverseQuery, PublicUniverseQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PublicUniverseQuery, PublicUniverseQueryVariables>(PublicUniverseDocument, options);
        }
export type PublicUniverseQueryHookResult = ReturnType<typeof usePublicUniverseQuery>;
export type PublicUniverseLazyQueryHookResult = ReturnType<typeof usePublicUniverseLazyQuery>;
export type PublicUniverseSuspenseQueryHookResult = ReturnType<typeof usePublicUniverseSuspenseQuery>;