// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ItemStandingFragmentDoc } from '../review.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type DecidedFragment = { __typename: 'ProposalReview', changedIds: Array<string>, skippedCount: number, proposal: { __typename: 'Proposal', id: string, pendingCount: number, acceptedCount: number, rejectedCount: number, warnings: Array<string>, items: Array<{ __typename: 'ProposalItem', id: string, version: number, state: Types.ProposalItemState, obstacle: string | null, conflictKey: string | null, path: string | null, canRewrite: boolean }> } };

export type AcceptProposalMutationVariables = Exact<{
  id: string;
  itemIds?: Array<string> | string | null | undefined;
}>;


export type AcceptProposalMutation = { decided: { __typename: 'ProposalReview', changedIds: Array<string>, skippedCount: number, proposal: { __typename: 'Proposal', id: string, pendingCount: number, acceptedCount: number, rejectedCount: number, warnings: Array<string>, items: Array<{ __typename: 'ProposalItem', id: string, version: number, state: Types.ProposalItemState, obstacle: string | null, conflictKey: string | null, path: string | null, canRewrite: boolean }> } } };

export type RejectProposalMutationVariables = Exact<{
  id: string;
  itemIds?: Array<string> | string | null | undefined;
}>;


export type RejectProposalMutation = { decided: { __typename: 'ProposalReview', changedIds: Array<string>, skippedCount: number, proposal: { __typename: 'Proposal', id: string, pendingCount: number, acceptedCount: number, rejectedCount: number, warnings: Array<string>, items: Array<{ __typename: 'ProposalItem', id: string, version: number, state: Types.ProposalItemState, obstacle: string | null, conflictKey: string | null, path: string | null, canRewrite: boolean }> } } };

export type UndoProposalMutationVariables = Exact<{
  id: string;
  itemIds?: Array<string> | string | null | undefined;
}>;


export type UndoProposalMutation = { decided: { __typename: 'ProposalReview', changedIds: Array<string>, skippedCount: number, proposal: { __typename: 'Proposal', id: string, pendingCount: number, acceptedCount: number, rejectedCount: number, warnings: Array<string>, items: Array<{ __typename: 'ProposalItem', id: string, version: number, state: Types.ProposalItemState, obstacle: string | null, conflictKey: string | null, path: string | null, canRewrite: boolean }> } } };

export const DecidedFragmentDoc = gql`
    fragment Decided on ProposalReview {
  changedIds
  skippedCount
  proposal {
    id
    pendingCount
    acceptedCount
    rejectedCount
    warnings
    items {
      ...ItemStanding
    }
  }
}
    `;
export const AcceptProposalDocument = gql`
    mutation AcceptProposal($id: ID!, $itemIds: [ID!]) {
  decided: acceptProposal(id: $id, itemIds: $itemIds) {
    ...Decided
  }
}
    ${DecidedFragmentDoc}
${ItemStandingFragmentDoc}`;

/**
 * __useAcceptProposalMutation__
 *
 * To run a mutation, you first call `useAcceptProposalMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAcceptProposalMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [acceptProposalMutation, { data, loading, error }] = useAcceptProposalMutation({
 *   variables: {
 *      id: // value for 'id'
 *      itemIds: // value for 'itemIds'
 *   },
 * });
 */
export function useAcceptProposalMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AcceptProposalMutation, AcceptProposalMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AcceptProposalMutation, AcceptProposalMutationVariables>(AcceptProposalDocument, options);
      }
export type AcceptProposalMutationHookResult = ReturnType<typeof useAcceptProposalMutation>;
export const RejectProposalDocument = gql`
    mutation RejectProposal($id: ID!, $itemIds: [ID!]) {
  decided: rejectProposal(id: $id, itemIds: $itemIds) {
    ...Decided
  }
}
    ${DecidedFragmentDoc}
${ItemStandingFragmentDoc}`;

/**
 * __useRejectProposalMutation__
 *
 * To run a mutation, you first call `useRejectProposalMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRejectProposalMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [rejectProposalMutation, { data, loading, error }] = useRejectProposalMutation({
 *   variables: {
 *      id: // value for 'id'
 *      itemIds: // value for 'itemIds'
 *   },
 * });
 */
export function useRejectProposalMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RejectProposalMutation, RejectProposalMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RejectProposalMutation, RejectProposalMutationVariables>(RejectProposalDocument, options);
      }
export type RejectProposalMutationHookResult = ReturnType<typeof useRejectProposalMutation>;
export const UndoProposalDocument = gql`
    mutation UndoProposal($id: ID!, $itemIds: [ID!]) {
  decided: undoProposal(id: $id, itemIds: $itemIds) {
    ...Decided
  }
}
    ${DecidedFragmentDoc}
${ItemStandingFragmentDoc}`;

/**
 * __useUndoProposalMutation__
 *
 * To run a mutation, you first call `useUndoProposalMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUndoProposalMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [undoProposalMutation, { data, loading, error }] = useUndoProposalMutation({
 *   variables: {
 *      id: // value for 'id'
 *      itemIds: // value for 'itemIds'
 *   },
 * });
 */
export function useUndoProposalMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UndoProposalMutation, UndoProposalMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UndoProposalMutation, UndoProposalMutationVariables>(UndoProposalDocument, options);
      }
export type UndoProposalMutationHookResult = ReturnType<typeof useUndoProposalMutation>;