// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type FreeCharacterFragment = { __typename: 'Character', id: string, name: string, isRequired: boolean | null };

export type RequireCharacterMutationVariables = Exact<{
  id: string;
  isRequired: boolean;
}>;


export type RequireCharacterMutation = { updateCharacter: { __typename: 'Character', id: string, isRequired: boolean | null } };

export const FreeCharacterFragmentDoc = gql`
    fragment FreeCharacter on Character {
  id
  name
  isRequired
}
    `;
export const RequireCharacterDocument = gql`
    mutation RequireCharacter($id: ID!, $isRequired: Boolean!) {
  updateCharacter(id: $id, input: {isRequired: $isRequired}) {
    id
    isRequired
  }
}
    `;

/**
 * __useRequireCharacterMutation__
 *
 * To run a mutation, you first call `useRequireCharacterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRequireCharacterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [requireCharacterMutation, { data, loading, error }] = useRequireCharacterMutation({
 *   variables: {
 *      id: // value for 'id'
 *      isRequired: // value for 'isRequired'
 *   },
 * });
 */
export function useRequireCharacterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RequireCharacterMutation, RequireCharacterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RequireCharacterMutation, RequireCharacterMutationVariables>(RequireCharacterDocument, options);
      }
export type RequireCharacterMutationHookResult = ReturnType<typeof useRequireCharacterMutation>;