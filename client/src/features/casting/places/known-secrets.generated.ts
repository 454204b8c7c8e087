// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type KnownSecretsQueryVariables = Exact<{
  eventId: string;
}>;


export type KnownSecretsQuery = { casting: { __typename: 'Casting', id: string, players: Array<{ __typename: 'CastingPlayer', id: string, knownSheets: Array<{ __typename: 'KnownSheet', name: string, secrets: Array<string>, intrigueTexts: Array<string>, secretFactions: Array<string> }> }> } };


export const KnownSecretsDocument = gql`
    query KnownSecrets($eventId: ID!) {
  casting(eventId: $eventId) {
    id
    players {
      id
      knownSheets {
        name
        secrets
        intrigueTexts
        secretFactions
      }
    }
  }
}
    `;

/**
 * __useKnownSecretsQuery__
 *
 * To run a query within a React component, call `useKnownSecretsQuery` and pass it any options that fit your needs.
 * When your component renders, `useKnownSecretsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useKnownSecretsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useKnownSecretsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<KnownSecretsQuery, KnownSecretsQueryVariables> & ({ variables: KnownSecretsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<KnownSecretsQuery, KnownSecretsQueryVariables>(KnownSecretsDocument, options);
      }
export function useKnownSecretsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<KnownSecretsQuery, KnownSecretsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<KnownSecretsQuery, KnownSecretsQueryVariables>(KnownSecretsDocument, options);
        }
// @ts-ignore
export function useKnownSecretsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<KnownSecretsQuery, KnownSecretsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<KnownSecretsQuery, KnownSecretsQueryVariables>;
export function useKnownSecretsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<KnownSecretsQuery, KnownSecretsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<KnownSecretsQuery | undefined, KnownSecretsQueryVariables>;
export function useKnownSecretsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<KnownSecretsQuery, KnownSecretsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<KnownSecretsQuery, KnownSecretsQueryVariables>(KnownSecretsDocument, options);
        }
export type KnownSecretsQueryHookResult = ReturnType<typeof useKnownSecretsQuery>;
export type KnownSecretsLazyQueryHookResult = ReturnType<typeof useKnownSecretsLazyQuery>;
export type KnownSecretsSuspenseQueryHookResult = ReturnType<typeof useKnownSecretsSuspenseQuery>;