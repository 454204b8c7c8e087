// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ProposalReviewQueryVariables = Exact<{
  id: string;
}>;


export type ProposalReviewQuery = { proposal: { __typename: 'Proposal', id: string, task: Types.ProposalTask, pendingCount: number, acceptedCount: number, rejectedCount: number, warnings: Array<string>, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, characters: Array<{ __typename: 'ProposedCharacter', id: string, name: string, gender: Types.Gender }>, items: Array<{ __typename: 'ProposalItem', kind: Types.ProposalItemKind, stage: Types.ProposalStage, label: string, title: string, isNew: boolean, parentId: string | null, requiredIds: Array<string>, isRewriting: boolean, rewriteProblem: string | null, id: string, version: number, state: Types.ProposalItemState, obstacle: string | null, conflictKey: string | null, path: string | null, canRewrite: boolean, fields: Array<{ __typename: 'ProposalField', name: string, label: string, format: Types.ProposalFieldFormat, isPublic: boolean, proposed: Array<string>, current: Array<string> | null, choices: Array<{ __typename: 'ProposalChoice', value: string, label: string }> }> }> } };

export type ReviewedProposalFragment = { __typename: 'Proposal', id: string, task: Types.ProposalTask, pendingCount: number, acceptedCount: number, rejectedCount: number, warnings: Array<string>, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, characters: Array<{ __typename: 'ProposedCharacter', id: string, name: string, gender: Types.Gender }>, items: Array<{ __typename: 'ProposalItem', kind: Types.ProposalItemKind, stage: Types.ProposalStage, label: string, title: string, isNew: boolean, parentId: string | null, requiredIds: Array<string>, isRewriting: boolean, rewriteProblem: string | null, id: string, version: number, state: Types.ProposalItemState, obstacle: string | null, conflictKey: string | null, path: string | null, canRewrite: boolean, fields: Array<{ __typename: 'ProposalField', name: string, label: string, format: Types.ProposalFieldFormat, isPublic: boolean, proposed: Array<string>, current: Array<string> | null, choices: Array<{ __typename: 'ProposalChoice', value: string, label: string }> }> }> };

export type ReviewedItemFragment = { __typename: 'ProposalItem', kind: Types.ProposalItemKind, stage: Types.ProposalStage, label: string, title: string, isNew: boolean, parentId: string | null, requiredIds: Array<string>, isRewriting: boolean, rewriteProblem: string | null, id: string, version: number, state: Types.ProposalItemState, obstacle: string | null, conflictKey: string | null, path: string | null, canRewrite: boolean, fields: Array<{ __typename: 'ProposalField', name: string, label: string, format: Types.ProposalFieldFormat, isPublic: boolean, proposed: Array<string>, current: Array<string> | null, choices: Array<{ __typename: 'ProposalChoice', value: string, label: string }> }> };

export type ItemStandingFragment = { __typename: 'ProposalItem', id: string, version: number, state: Types.ProposalItemState, obstacle: string | null, conflictKey: string | null, path: string | null, canRewrite: boolean };

export type ReviewedFieldFragment = { __typename: 'ProposalField', name: string, label: string, format: Types.ProposalFieldFormat, isPublic: boolean, proposed: Array<string>, current: Array<string> | null, choices: Array<{ __typename: 'ProposalChoice', value: string, label: string }> };

export const ItemStandingFragmentDoc = gql`
    fragment ItemStanding on ProposalItem {
  id
  version
  state
  obstacle
  conflictKey
  path
  canRewrite
}
    `;
export const ReviewedFieldFragmentDoc = gql`
    fragment ReviewedField on ProposalField {
  name
  label
  format
  isPublic
  proposed
  current
  choices {
    value
    label
  }
}
    `;
export const ReviewedItemFragmentDoc = gql`
    fragment ReviewedItem on ProposalItem {
  ...ItemStanding
  kind
  stage
  label
  title
  isNew
  parentId
  requiredIds
  isRewriting
  rewriteProblem
  fields {
    ...ReviewedField
  }
}
    `;
export const ReviewedProposalFragmentDoc = gql`
    fragment ReviewedProposal on Proposal {
  id
  task
  engine {
    provider
    label
  }
  pendingCount
  acceptedCount
  rejectedCount
  warnings
  characters {
    id
    name
    gender
  }
  items {
    ...ReviewedItem
  }
}
    `;
export const ProposalReviewDocument = gql`
    query ProposalReview($id: ID!) {
  proposal(id: $id) {
    ...ReviewedProposal
  }
}
    ${ReviewedProposalFragmentDoc}
${ReviewedItemFragmentDoc}
${ItemStandingFragmentDoc}
${ReviewedFieldFragmentDoc}`;

/**
 * __useProposalReviewQuery__
 *
 * To run a query within a React component, call `useProposalReviewQuery` and pass it any options that fit your needs.
 * When your component renders, `useProposalReviewQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useProposalReviewQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useProposalReviewQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ProposalReviewQuery, ProposalReviewQueryVariables> & ({ variables: ProposalReviewQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ProposalReviewQuery, ProposalReviewQueryVariables>(ProposalReviewDocument, options);
      }
export function useProposalReviewLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ProposalReviewQuery, ProposalReviewQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ProposalReviewQuery, ProposalReviewQueryVariables>(ProposalReviewDocument, options);
        }
// @ts-ignore
export function useProposalReviewSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ProposalReviewQuery, ProposalReviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ProposalReviewQuery, ProposalReviewQueryVariables>;
export function useProposalReviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ProposalReviewQuery, ProposalReviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ProposalReviewQuery | undefined, ProposalReviewQueryVariables>;
export function useProposalReviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ProposalReviewQuery, ProposalReviewQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ProposalReviewQuery, ProposalReviewQueryVariables>(ProposalReviewDocument, options);
        }
export type ProposalReviewQueryHookResult = ReturnType<typeof useProposalReviewQuery>;
export type ProposalReviewLazyQueryHookResult = ReturnType<typeof useProposalReviewLazyQuery>;
export type ProposalReviewSuspenseQueryHookResult = ReturnType<typeof useProposalReviewSuspenseQuery>;