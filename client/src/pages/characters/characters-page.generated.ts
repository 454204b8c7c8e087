// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CharactersPageQueryVariables = Exact<{
  id: string;
}>;


export type CharactersPageQuery = { event: { __typename: 'Event', id: string, title: string, revision: number, secretsWouldSpoilViewer: boolean, viewerCan: { __typename: 'EventAbilities', readStory: boolean, writeStory: boolean } } | null };

export type WritingRoomFragment = { __typename: 'Event', id: string, title: string, revision: number, secretsWouldSpoilViewer: boolean, viewerCan: { __typename: 'EventAbilities', readStory: boolean, writeStory: boolean } };

export const WritingRoomFragmentDoc = gql`
    fragment WritingRoom on Event {
  id
  title
  revision
  secretsWouldSpoilViewer
  viewerCan {
    readStory
    writeStory
  }
}
    `;
export const CharactersPageDocument = gql`
    query CharactersPage($id: ID!) {
  event(id: $id) {
    ...WritingRoom
  }
}
    ${WritingRoomFragmentDoc}`;

/**
 * __useCharactersPageQuery__
 *
 * To run a query within a React component, call `useCharactersPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useCharactersPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCharactersPageQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCharactersPageQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CharactersPageQuery, CharactersPageQueryVariables> & ({ variables: CharactersPageQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CharactersPageQuery, CharactersPageQueryVariables>(CharactersPageDocument, options);
      }
export function useCharactersPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CharactersPageQuery, CharactersPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CharactersPageQuery, CharactersPageQueryVariables>(CharactersPageDocument, options);
        }
// @ts-ignore
export function useCharactersPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CharactersPageQuery, CharactersPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharactersPageQuery, CharactersPageQueryVariables>;
export function useCharactersPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharactersPageQuery, CharactersPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharactersPageQuery | undefined, CharactersPageQueryVariables>;
export function useCharactersPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharactersPageQuery, CharactersPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CharactersPageQuery, CharactersPageQueryVariables>(CharactersPageDocument, options);
        }
export type CharactersPageQueryHookResult = ReturnType<typeof useCharactersPageQuery>;
export type CharactersPageLazyQueryHookResult = ReturnType<typeof useCharactersPageLazyQuery>;
export type CharactersPageSuspenseQueryHookResult = ReturnType<typeof useCharactersPageSuspenseQuery>;