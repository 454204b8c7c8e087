// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ProposalRowFragmentDoc } from './proposal-row.generated';
import { ProposalOriginFragmentDoc } from './proposal-origin.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ProposalListQueryVariables = Exact<{
  eventId: string;
  page: number;
  limit: number;
}>;


export type ProposalListQuery = { proposals: { __typename: 'ProposalPage', total: number, items: Array<{ __typename: 'Proposal', id: string, label: string, createdAt: string, status: Types.ProposalStatus, pendingCount: number, acceptedCount: number, rejectedCount: number, steps: Array<{ __typename: 'ProposalStep', stage: Types.ProposalStage, label: string, status: Types.StepStatus }>, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, author: { __typename: 'User', id: string, displayName: string } }> } };


export const ProposalListDocument = gql`
    query ProposalList($eventId: ID!, $page: Int!, $limit: Int!) {
  proposals(eventId: $eventId, page: $page, limit: $limit) {
    total
    items {
      ...ProposalRow
      ...ProposalOrigin
    }
  }
}
    ${ProposalRowFragmentDoc}
${ProposalOriginFragmentDoc}`;

/**
 * __useProposalListQuery__
 *
 * To run a query within a React component, call `useProposalListQuery` and pass it any options that fit your needs.
 * When your component renders, `useProposalListQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useProposalListQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useProposalListQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ProposalListQuery, ProposalListQueryVariables> & ({ variables: ProposalListQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ProposalListQuery, ProposalListQueryVariables>(ProposalListDocument, options);
      }
export function useProposalListLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ProposalListQuery, ProposalListQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ProposalListQuery, ProposalListQueryVariables>(ProposalListDocument, options);
        }
// @ts-ignore
export function useProposalListSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ProposalListQuery, ProposalListQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ProposalListQuery, ProposalListQueryVariables>;
export function useProposalListSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ProposalListQuery, ProposalListQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ProposalListQuery | undefined, ProposalListQueryVariables>;
export function useProposalListSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ProposalListQuery, ProposalListQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ProposalListQuery, ProposalListQueryVariables>(ProposalListDocument, options);
        }
export type ProposalListQueryHookResult = ReturnType<typeof useProposalListQuery>;
export type ProposalListLazyQueryHookResult = ReturnType<typeof useProposalListLazyQuery>;
export type ProposalListSuspenseQueryHookResult = ReturnType<typeof useProposalListSuspenseQuery>;