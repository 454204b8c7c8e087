// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ReviewedFieldFragmentDoc, ItemStandingFragmentDoc, ReviewedItemFragmentDoc } from '../review.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EditProposalItemMutationVariables = Exact<{
  id: string;
  input: Types.EditProposalItemInput;
}>;


export type EditProposalItemMutation = { editProposalItem: { __typename: 'ProposalItem', kind: Types.ProposalItemKind, stage: Types.ProposalStage, label: string, title: string, isNew: boolean, parentId: string | null, requiredIds: Array<string>, isRewriting: boolean, rewriteProblem: string | null, id: string, version: number, state: Types.ProposalItemState, obstacle: string | null, conflictKey: string | null, path: string | null, canRewrite: boolean, fields: Array<{ __typename: 'ProposalField', name: string, label: string, format: Types.ProposalFieldFormat, isPublic: boolean, proposed: Array<string>, current: Array<string> | null, choices: Array<{ __typename: 'ProposalChoice', value: string, label: string }> }> } };

export type RewriteProposalItemMutationVariables = Exact<{
  id: string;
  instruction?: string | null | undefined;
  fields?: Array<string> | string | null | undefined;
}>;


export type RewriteProposalItemMutation = { rewriteProposalItem: { __typename: 'ProposalItem', kind: Types.ProposalItemKind, stage: Types.ProposalStage, label: string, title: string, isNew: boolean, parentId: string | null, requiredIds: Array<string>, isRewriting: boolean, rewriteProblem: string | null, id: string, version: number, state: Types.ProposalItemState, obstacle: string | null, conflictKey: string | null, path: string | null, canRewrite: boolean, fields: Array<{ __typename: 'ProposalField', name: string, label: string, format: Types.ProposalFieldFormat, isPublic: boolean, proposed: Array<string>, current: Array<string> | null, choices: Array<{ __typename: 'ProposalChoice', value: string, label: string }> }> } };

export type RewriteEngineQueryVariables = Exact<{ [key: string]: never; }>;


export type RewriteEngineQuery = { aiEngine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string } };

export type ProposalRewritesQueryVariables = Exact<{
  id: string;
}>;


export type ProposalRewritesQuery = { proposal: { __typename: 'Proposal', id: string, items: Array<{ __typename: 'ProposalItem', id: string, isRewriting: boolean }> } };


export const EditProposalItemDocument = gql`
    mutation EditProposalItem($id: ID!, $input: EditProposalItemInput!) {
  editProposalItem(id: $id, input: $input) {
    ...ReviewedItem
  }
}
    ${ReviewedItemFragmentDoc}
${ItemStandingFragmentDoc}
${ReviewedFieldFragmentDoc}`;

/**
 * __useEditProposalItemMutation__
 *
 * To run a mutation, you first call `useEditProposalItemMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useEditProposalItemMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [editProposalItemMutation, { data, loading, error }] = useEditProposalItemMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useEditProposalItemMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<EditProposalItemMutation, EditProposalItemMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<EditProposalItemMutation, EditProposalItemMutationVariables>(EditProposalItemDocument, options);
      }
export type EditProposalItemMutationHookResult = ReturnType<typeof useEditProposalItemMutation>;
export const RewriteProposalItemDocument = gql`
    mutation RewriteProposalItem($id: ID!, $instruction: String, $fields: [String!]) {
  rewriteProposalItem(id: $id, instruction: $instruction, fields: $fields) {
    ...ReviewedItem
  }
}
    ${ReviewedItemFragmentDoc}
${ItemStandingFragmentDoc}
${ReviewedFieldFragmentDoc}`;

/**
 * __useRewriteProposalItemMutation__
 *
 * To run a mutation, you first call `useRewriteProposalItemMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRewriteProposalItemMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [rewriteProposalItemMutation, { data, loading, error }] = useRewriteProposalItemMutation({
 *   variables: {
 *      id: // value for 'id'
 *      instruction: // value for 'instruction'
 *      fields: // value for 'fields'
 *   },
 * });
 */
export function useRewriteProposalItemMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RewriteProposalItemMutation, RewriteProposalItemMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RewriteProposalItemMutation, RewriteProposalItemMutationVariables>(RewriteProposalItemDocument, options);
      }
export type RewriteProposalItemMutationHookResult = ReturnType<typeof useRewriteProposalItemMutation>;
export const RewriteEngineDocument = gql`
    query RewriteEngine {
  aiEngine {
    provider
    label
  }
}
    `;

/**
 * __useRewriteEngineQuery__
 *
 * To run a query within a React component, call `useRewriteEngineQuery` and pass it any options that fit your needs.
 * When your component renders, `useRewriteEngineQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRewriteEngineQuery({
 *   variables: {
 *   },
 * });
 */
export function useRewriteEngineQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<RewriteEngineQuery, RewriteEngineQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RewriteEngineQuery, RewriteEngineQueryVariables>(RewriteEngineDocument, options);
      }
export function useRewriteEngineLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RewriteEngineQuery, RewriteEngineQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RewriteEngineQuery, RewriteEngineQueryVariables>(RewriteEngineDocument, options);
        }
// @ts-ignore
export function useRewriteEngineSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RewriteEngineQuery, RewriteEngineQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RewriteEngineQuery, RewriteEngineQueryVariables>;
export function useRewriteEngineSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RewriteEngineQuery, RewriteEngineQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RewriteEngineQuery | undefined, RewriteEngineQueryVariables>;
export function useRewriteEngineSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RewriteEngineQuery, RewriteEngineQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RewriteEngineQuery, RewriteEngineQueryVariables>(RewriteEngineDocument, options);
        }
export type RewriteEngineQueryHookResult = ReturnType<typeof useRewriteEngineQuery>;
export type RewriteEngineLazyQueryHookResult = ReturnType<typeof useRewriteEngineLazyQuery>;
export type RewriteEngineSuspenseQueryHookResult = ReturnType<typeof useRewriteEngineSuspenseQuery>;
export const ProposalRewritesDocument = gql`
    query ProposalRewrites($id: ID!) {
  proposal(id: $id) {
    id
    items {
      id
      isRewriting
    }
  }
}
    `;

/**
 * __useProposalRewritesQuery__
 *
 * To run a query within a React component, call `useProposalRewritesQuery` and pass it any options that fit your needs.
 * When your component renders, `useProposalRewritesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useProposalRewritesQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useProposalRewritesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ProposalRewritesQuery, ProposalRewritesQueryVariables> & ({ variables: ProposalRewritesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ProposalRewritesQuery, ProposalRewritesQueryVariables>(ProposalRewritesDocument, options);
      }
export function useProposalRewritesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ProposalRewritesQuery, ProposalRewritesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ProposalRewritesQuery, ProposalRewritesQueryVariables>(ProposalRewritesDocument, options);
        }
// @ts-ignore
export function useProposalRewritesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ProposalRewritesQuery, ProposalRewritesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ProposalRewritesQuery, ProposalRewritesQueryVariables>;
export function useProposalRewritesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ProposalRewritesQuery, ProposalRewritesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ProposalRewritesQuery | undefined, ProposalRewritesQueryVariables>;
export function useProposalRewritesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ProposalRewritesQuery, ProposalRewritesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ProposalRewritesQuery, ProposalRewritesQueryVariables>(ProposalRewritesDocument, options);
        }
export type ProposalRewritesQueryHookResult = ReturnType<typeof useProposalRewritesQuery>;
export type ProposalRewritesLazyQueryHookResult = ReturnType<typeof useProposalRewritesLazyQuery>;
export type ProposalRewritesSuspenseQueryHookResult = ReturnType<typeof useProposalRewritesSuspenseQuery>;