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
export type AddParticipantsMutationVariables = Exact<{
  eventId: string;
  people: Array<Types.NewParticipantInput> | Types.NewParticipantInput;
  overflow?: Types.Overflow | null | undefined;
  invite: boolean;
}>;


export type AddParticipantsMutation = { addParticipants: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus }> };


export const AddParticipantsDocument = gql`
    mutation AddParticipants($eventId: ID!, $people: [NewParticipantInput!]!, $overflow: Overflow, $invite: Boolean!) {
  addParticipants(
    eventId: $eventId
    people: $people
    overflow: $overflow
    invite: $invite
  ) {
    id
    status
  }
}
    `;

/**
 * __useAddParticipantsMutation__
 *
 * To run a mutation, you first call `useAddParticipantsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAddParticipantsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [addParticipantsMutation, { data, loading, error }] = useAddParticipantsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      people: // value for 'people'
 *      overflow: // value for 'overflow'
 *      invite: // value for 'invite'
 *   },
 * });
 */
export function useAddParticipantsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AddParticipantsMutation, AddParticipantsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AddParticipantsMutation, AddParticipantsMutationVariables>(AddParticipantsDocument, options);
      }
export type AddParticipantsMutationHookResult = ReturnType<typeof useAddParticipantsMutation>;