// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PlayerTextsFragment = { __typename: 'Character', id: string, background: string | null, motivations: Array<string> | null, secrets: Array<string> | null, costume: string | null, contentTags: Array<string> | null };

export type CharacterDetailsQueryVariables = Exact<{
  id: string;
}>;


export type CharacterDetailsQuery = { character: { __typename: 'Character', id: string, background: string | null, motivations: Array<string> | null, secrets: Array<string> | null, costume: string | null, contentTags: Array<string> | null, intrigues: Array<{ __typename: 'Intrigue', id: string, title: string }> | null } | null };

export const PlayerTextsFragmentDoc = gql`
    fragment PlayerTexts on Character {
  id
  background
  motivations
  secrets
  costume
  contentTags
}
    `;
export const CharacterDetailsDocument = gql`
    query CharacterDetails($id: ID!) {
  character(id: $id) {
    ...PlayerTexts
    intrigues {
      id
      title
    }
  }
}
    ${PlayerTextsFragmentDoc}`;

/**
 * __useCharacterDetailsQuery__
 *
 * To run a query within a React component, call `useCharacterDetailsQuery` and pass it any options that fit your needs.
 * When your component renders, `useCharacterDetailsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCharacterDetailsQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCharacterDetailsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CharacterDetailsQuery, CharacterDetailsQueryVariables> & ({ variables: CharacterDetailsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CharacterDetailsQuery, CharacterDetailsQueryVariables>(CharacterDetailsDocument, options);
      }
export function useCharacterDetailsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CharacterDetailsQuery, CharacterDetailsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CharacterDetailsQuery, CharacterDetailsQueryVariables>(CharacterDetailsDocument, options);
        }
// @ts-ignore
export function useCharacterDetailsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CharacterDetailsQuery, CharacterDetailsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharacterDetailsQuery, CharacterDetailsQueryVariables>;
export function useCharacterDetailsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharacterDetailsQuery, CharacterDetailsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharacterDetailsQuery | undefined, CharacterDetailsQueryVariables>;
export function useCharacterDetailsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharacterDetailsQuery, CharacterDetailsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CharacterDetailsQuery, CharacterDetailsQueryVariables>(CharacterDetailsDocument, options);
        }
export type CharacterDetailsQueryHookResult = ReturnType<typeof useCharacterDetailsQuery>;
export type CharacterDetailsLazyQueryHookResult = ReturnType<typeof useCharacterDetailsLazyQuery>;
export type CharacterDetailsSuspenseQueryHookResult = ReturnType<typeof useCharacterDetailsSuspenseQuery>;