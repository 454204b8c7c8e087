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
export type NetworkAnalysisQueryVariables = Exact<{
  eventId: string;
}>;


export type NetworkAnalysisQuery = { event: { __typename: 'Event', id: string, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string, name: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string, name: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string, name: string }> } | null } | null };

export type FindingsFragment = { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string, name: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string, name: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string, name: string }> };

export const FindingsFragmentDoc = gql`
    fragment Findings on RelationshipMatrix {
  overallComplexity
  secretsCount
  conflictPotential
  allianceStrength
  centralCharacters {
    ...CharacterName
  }
  isolatedCharacters {
    ...CharacterName
  }
  conflictCharacters {
    ...CharacterName
  }
}
    `;
export const NetworkAnalysisDocument = gql`
    query NetworkAnalysis($eventId: ID!) {
  event(id: $eventId) {
    id
    relationshipMatrix {
      ...Findings
    }
  }
}
    ${FindingsFragmentDoc}
${CharacterNameFragmentDoc}`;

/**
 * __useNetworkAnalysisQuery__
 *
 * To run a query within a React component, call `useNetworkAnalysisQuery` and pass it any options that fit your needs.
 * When your component renders, `useNetworkAnalysisQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useNetworkAnalysisQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useNetworkAnalysisQuery(baseOptions: ApolloReactHooks.QueryHookOptions<NetworkAnalysisQuery, NetworkAnalysisQueryVariables> & ({ variables: NetworkAnalysisQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<NetworkAnalysisQuery, NetworkAnalysisQueryVariables>(NetworkAnalysisDocument, options);
      }
export function useNetworkAnalysisLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<NetworkAnalysisQuery, NetworkAnalysisQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<NetworkAnalysisQuery, NetworkAnalysisQueryVariables>(NetworkAnalysisDocument, options);
        }
// @ts-ignore
export function useNetworkAnalysisSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<NetworkAnalysisQuery, NetworkAnalysisQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<NetworkAnalysisQuery, NetworkAnalysisQueryVariables>;
export function useNetworkAnalysisSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<NetworkAnalysisQuery, NetworkAnalysisQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<NetworkAnalysisQuery | undefined, NetworkAnalysisQueryVariables>;
export function useNetworkAnalysisSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<NetworkAnalysisQuery, NetworkAnalysisQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<NetworkAnalysisQuery, NetworkAnalysisQueryVariables>(NetworkAnalysisDocument, options);
        }
export type NetworkAnalysisQueryHookResult = ReturnType<typeof useNetworkAnalysisQuery>;
export type NetworkAnalysisLazyQueryHookResult = ReturnType<typeof useNetworkAnalysisLazyQuery>;
export type NetworkAnalysisSuspenseQueryHookResult = ReturnType<typeof useNetworkAnalysisSuspenseQuery>;