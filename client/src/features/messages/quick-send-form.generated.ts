// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { MessageCardFragmentDoc } from './message-card.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SendMessageMutationVariables = Exact<{
  input: Types.SendCommunicationInput;
}>;


export type SendMessageMutation = { sendCommunication: { __typename: 'Communication', id: string, subject: string, content: string, recipientType: Types.RecipientType, recipientCount: number, isUrgent: boolean, createdAt: string, event: { __typename: 'Event', id: string, communications: Array<{ __typename: 'Communication', id: string }> | null } | null, sender: { __typename: 'User', id: string, displayName: string } } };


export const SendMessageDocument = gql`
    mutation SendMessage($input: SendCommunicationInput!) {
  sendCommunication(input: $input) {
    ...MessageCard
    event {
      id
      communications {
        id
      }
    }
  }
}
    ${MessageCardFragmentDoc}`;

/**
 * __useSendMessageMutation__
 *
 * To run a mutation, you first call `useSendMessageMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSendMessageMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [sendMessageMutation, { data, loading, error }] = useSendMessageMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useSendMessageMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SendMessageMutation, SendMessageMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SendMessageMutation, SendMessageMutationVariables>(SendMessageDocument, options);
      }
export type SendMessageMutationHookResult = ReturnType<typeof useSendMessageMutation>;