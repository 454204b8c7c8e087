// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ProposeCastMutationVariables = Exact<{
  eventId: string;
  kind: Types.CastKind;
  sparesReaders?: boolean | null | undefined;
  timeLimitSeconds?: number | null | undefined;
}>;


export type ProposeCastMutation = { proposeCast: { __typename: 'CastProposal', id: string, number: number } };


export const ProposeCastDocument = gql`
    mutation ProposeCast($eventId: ID!, $kind: CastKind!, $sparesReaders: Boolean, $timeLimitSeconds: Int) {
  proposeCast(
    eventId: $eventId
    kind: $kind
    sparesReaders: $sparesReaders
    timeLimitSeconds: $timeLimitSeconds
  ) {
    id
    number
  }
}
    `;

/**
 * __useProposeCastMutation__
 *
 * To run a mutation, you first call `useProposeCastMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useProposeCastMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [proposeCastMutation, { data, loading, error }] = useProposeCastMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      kind: // value for 'kind'
 *      sparesReaders: // value for 'sparesReaders'
 *      timeLimitSeconds: // value for 'timeLimitSeconds'
 *   },
 * });
 */
export function useProposeCastMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ProposeCastMutation, ProposeCastMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ProposeCastMutation, ProposeCastMutationVariables>(ProposeCastDocument, options);
      }
export type ProposeCastMutationHookResult = ReturnType<typeof useProposeCastMutation>;