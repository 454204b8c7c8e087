// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type NamesakesQueryVariables = Exact<{
  eventId: string;
}>;


export type NamesakesQuery = { event: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, name: string, description: string | null }>, factions: Array<{ __typename: 'Faction', id: string, name: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }> } | null };


export const NamesakesDocument = gql`
    query Namesakes($eventId: ID!) {
  event(id: $eventId) {
    id
    characters {
      id
      name
      description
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
  }
}
    `;

/**
 * __useNamesakesQuery__
 *
 * To run a query within a React component, call `useNamesakesQuery` and pass it any options that fit your needs.
 * When your component renders, `useNamesakesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useNamesakesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useNamesakesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<NamesakesQuery, NamesakesQueryVariables> & ({ variables: NamesakesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<NamesakesQuery, NamesakesQueryVariables>(NamesakesDocument, options);
      }
export function useNamesakesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<NamesakesQuery, NamesakesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<NamesakesQuery, NamesakesQueryVariables>(NamesakesDocument, options);
        }
// @ts-ignore
export function useNamesakesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<NamesakesQuery, NamesakesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<NamesakesQuery, NamesakesQueryVariables>;
export function useNamesakesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<NamesakesQuery, NamesakesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<NamesakesQuery | undefined, NamesakesQueryVariables>;
export function useNamesakesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<NamesakesQuery, NamesakesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<NamesakesQuery, NamesakesQueryVariables>(NamesakesDocument, options);
        }
export type NamesakesQueryHookResult = ReturnType<typeof useNamesakesQuery>;
export type NamesakesLazyQueryHookResult = ReturnType<typeof useNamesakesLazyQuery>;
export type NamesakesSuspenseQueryHookResult = ReturnType<typeof useNamesakesSuspenseQuery>;