// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ProposalRowFragmentDoc } from './proposal-row.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type OpenProposalsQueryVariables = Exact<{
  eventId: string;
}>;


export type OpenProposalsQuery = { event: { __typename: 'Event', id: string, ultimateAIContent: { __typename: 'UltimateAIContent', openProposals: Array<{ __typename: 'Proposal', id: string, label: string, createdAt: string, status: Types.ProposalStatus, pendingCount: number, acceptedCount: number, rejectedCount: number, steps: Array<{ __typename: 'ProposalStep', stage: Types.ProposalStage, label: string, status: Types.StepStatus }> }> | null } } | null };


export const OpenProposalsDocument = gql`
    query OpenProposals($eventId: ID!) {
  event(id: $eventId) {
    id
    ultimateAIContent {
      openProposals {
        ...ProposalRow
      }
    }
  }
}
    ${ProposalRowFragmentDoc}`;

/**
 * __useOpenProposalsQuery__
 *
 * To run a query within a React component, call `useOpenProposalsQuery` and pass it any options that fit your needs.
 * When your component renders, `useOpenProposalsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useOpenProposalsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useOpenProposalsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<OpenProposalsQuery, OpenProposalsQueryVariables> & ({ variables: OpenProposalsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<OpenProposalsQuery, OpenProposalsQueryVariables>(OpenProposalsDocument, options);
      }
export function useOpenProposalsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<OpenProposalsQuery, OpenProposalsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<OpenProposalsQuery, OpenProposalsQueryVariables>(OpenProposalsDocument, options);
        }
// @ts-ignore
export function useOpenProposalsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<OpenProposalsQuery, OpenProposalsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OpenProposalsQuery, OpenProposalsQueryVariables>;
export function useOpenProposalsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OpenProposalsQuery, OpenProposalsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OpenProposalsQuery | undefined, OpenProposalsQueryVariables>;
export function useOpenProposalsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OpenProposalsQuery, OpenProposalsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<OpenProposalsQuery, OpenProposalsQueryVariables>(OpenProposalsDocument, options);
        }
export type OpenProposalsQueryHookResult = ReturnType<typeof useOpenProposalsQuery>;
export type OpenProposalsLazyQueryHookResult = ReturnType<typeof useOpenProposalsLazyQuery>;
export type OpenProposalsSuspenseQueryHookResult = ReturnType<typeof useOpenProposalsSuspenseQuery>;