// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ProposalOriginFragmentDoc } from './proposal-origin.generated';
import { ProposalProgressFragmentDoc } from './progress/progress.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ProposalScreenQueryVariables = Exact<{
  id: string;
}>;


export type ProposalScreenQuery = { proposal: { __typename: 'Proposal', label: string, id: string, status: Types.ProposalStatus, problem: string | null, retryAt: string | null, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, author: { __typename: 'User', id: string, displayName: string }, steps: Array<{ __typename: 'ProposalStep', stage: Types.ProposalStage, label: string, status: Types.StepStatus }> } };


export const ProposalScreenDocument = gql`
    query ProposalScreen($id: ID!) {
  proposal(id: $id) {
    label
    ...ProposalOrigin
    ...ProposalProgress
  }
}
    ${ProposalOriginFragmentDoc}
${ProposalProgressFragmentDoc}`;

/**
 * __useProposalScreenQuery__
 *
 * To run a query within a React component, call `useProposalScreenQuery` and pass it any options that fit your needs.
 * When your component renders, `useProposalScreenQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useProposalScreenQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useProposalScreenQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ProposalScreenQuery, ProposalScreenQueryVariables> & ({ variables: ProposalScreenQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ProposalScreenQuery, ProposalScreenQueryVariables>(ProposalScreenDocument, options);
      }
export function useProposalScreenLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ProposalScreenQuery, ProposalScreenQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ProposalScreenQuery, ProposalScreenQueryVariables>(ProposalScreenDocument, options);
        }
// @ts-ignore
export function useProposalScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ProposalScreenQuery, ProposalScreenQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ProposalScreenQuery, ProposalScreenQueryVariables>;
export function useProposalScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ProposalScreenQuery, ProposalScreenQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ProposalScreenQuery | undefined, ProposalScreenQueryVariables>;
export function useProposalScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ProposalScreenQuery, ProposalScreenQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ProposalScreenQuery, ProposalScreenQueryVariables>(ProposalScreenDocument, options);
        }
export type ProposalScreenQueryHookResult = ReturnType<typeof useProposalScreenQuery>;
export type ProposalScreenLazyQueryHookResult = ReturnType<typeof useProposalScreenLazyQuery>;
export type ProposalScreenSuspenseQueryHookResult = ReturnType<typeof useProposalScreenSuspenseQuery>;