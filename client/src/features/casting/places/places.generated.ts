// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PlaceFragment = { __typename: 'CastPlace', rank: number | null, reasons: Array<string>, isMoved: boolean, player: { __typename: 'CastingPlayer', id: string, name: string, pinned: { __typename: 'Character', id: string, name: string } | null }, character: { __typename: 'Character', id: string, name: string } | null, formerCharacter: { __typename: 'Character', id: string, name: string } | null, previousCharacter: { __typename: 'Character', id: string, name: string } | null, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> };

export type PinPlayerMutationVariables = Exact<{
  registrationId: string;
  pinnedId?: string | null | undefined;
}>;


export type PinPlayerMutation = { updatePlayerRules: { __typename: 'Casting', id: string } };

export const PlaceFragmentDoc = gql`
    fragment Place on CastPlace {
  player {
    id
    name
    pinned {
      id
      name
    }
  }
  character {
    id
    name
  }
  rank
  reasons
  formerCharacter {
    id
    name
  }
  isMoved
  previousCharacter {
    id
    name
  }
  brokenRules {
    text
  }
}
    `;
export const PinPlayerDocument = gql`
    mutation PinPlayer($registrationId: ID!, $pinnedId: ID) {
  updatePlayerRules(registrationId: $registrationId, input: {pinnedId: $pinnedId}) {
    id
  }
}
    `;

/**
 * __usePinPlayerMutation__
 *
 * To run a mutation, you first call `usePinPlayerMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `usePinPlayerMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [pinPlayerMutation, { data, loading, error }] = usePinPlayerMutation({
 *   variables: {
 *      registrationId: // value for 'registrationId'
 *      pinnedId: // value for 'pinnedId'
 *   },
 * });
 */
export function usePinPlayerMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<PinPlayerMutation, PinPlayerMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<PinPlayerMutation, PinPlayerMutationVariables>(PinPlayerDocument, options);
      }
export type PinPlayerMutationHookResult = ReturnType<typeof usePinPlayerMutation>;