// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ProposalProgressFragment = { __typename: 'Proposal', id: string, status: Types.ProposalStatus, problem: string | null, retryAt: string | null, steps: Array<{ __typename: 'ProposalStep', stage: Types.ProposalStage, label: string, status: Types.StepStatus }> };

export type CancelProposalMutationVariables = Exact<{
  id: string;
}>;


export type CancelProposalMutation = { cancelProposal: { __typename: 'Proposal', id: string, status: Types.ProposalStatus, problem: string | null, retryAt: string | null, steps: Array<{ __typename: 'ProposalStep', stage: Types.ProposalStage, label: string, status: Types.StepStatus }> } };

export type ResumeProposalMutationVariables = Exact<{
  id: string;
}>;


export type ResumeProposalMutation = { resumeProposal: { __typename: 'Proposal', id: string, status: Types.ProposalStatus, problem: string | null, retryAt: string | null, steps: Array<{ __typename: 'ProposalStep', stage: Types.ProposalStage, label: string, status: Types.StepStatus }> } };

export const ProposalProgressFragmentDoc = gql`
    fragment ProposalProgress on Proposal {
  id
  status
  problem
  retryAt
  steps {
    stage
    label
    status
  }
}
    `;
export const CancelProposalDocument = gql`
    mutation CancelProposal($id: ID!) {
  cancelProposal(id: $id) {
    ...ProposalProgress
  }
}
    ${ProposalProgressFragmentDoc}`;

/**
 * __useCancelProposalMutation__
 *
 * To run a mutation, you first call `useCancelProposalMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCancelProposalMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [cancelProposalMutation, { data, loading, error }] = useCancelProposalMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCancelProposalMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CancelProposalMutation, CancelProposalMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CancelProposalMutation, CancelProposalMutationVariables>(CancelProposalDocument, options);
      }
export type CancelProposalMutationHookResult = ReturnType<typeof useCancelProposalMutation>;
export const ResumeProposalDocument = gql`
    mutation ResumeProposal($id: ID!) {
  resumeProposal(id: $id) {
    ...ProposalProgress
  }
}
    ${ProposalProgressFragmentDoc}`;

/**
 * __useResumeProposalMutation__
 *
 * To run a mutation, you first call `useResumeProposalMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useResumeProposalMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [resumeProposalMutation, { data, loading, error }] = useResumeProposalMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useResumeProposalMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ResumeProposalMutation, ResumeProposalMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ResumeProposalMutation, ResumeProposalMutationVariables>(ResumeProposalDocument, options);
      }
export type ResumeProposalMutationHookResult = ReturnType<typeof useResumeProposalMutation>;