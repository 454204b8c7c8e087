// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { IntrigueCardFragmentDoc } from './intrigue-card.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CharacterNameFragment = { __typename: 'Character', id: string, name: string };

export type CreateIntrigueMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateIntrigueInput;
}>;


export type CreateIntrigueMutation = { createIntrigue: { __typename: 'Intrigue', id: string, version: number, isGenerated: boolean, title: string, importance: Types.Importance, description: string | null, phases: Array<string>, resolution: string | null, event: { __typename: 'Event', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null }, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> } };

export const CharacterNameFragmentDoc = gql`
    fragment CharacterName on Character {
  id
  name
}
    `;
export const CreateIntrigueDocument = gql`
    mutation CreateIntrigue($eventId: ID!, $input: CreateIntrigueInput!) {
  createIntrigue(eventId: $eventId, input: $input) {
    ...IntrigueCard
    event {
      id
      intrigues {
        id
      }
    }
  }
}
    ${IntrigueCardFragmentDoc}`;

/**
 * __useCreateIntrigueMutation__
 *
 * To run a mutation, you first call `useCreateIntrigueMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateIntrigueMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createIntrigueMutation, { data, loading, error }] = useCreateIntrigueMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateIntrigueMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateIntrigueMutation, CreateIntrigueMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateIntrigueMutation, CreateIntrigueMutationVariables>(CreateIntrigueDocument, options);
      }
export type CreateIntrigueMutationHookResult = ReturnType<typeof useCreateIntrigueMutation>;