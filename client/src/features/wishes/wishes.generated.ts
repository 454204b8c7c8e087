// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type GivenWishesFragment = { __typename: 'Wishes', id: string, version: number, updatedAt: string | null, genders: Array<Types.Gender>, themes: Array<string>, friends: Array<string>, avoided: Array<string>, choices: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }>, refusals: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }> };

export type WishCatalogueFragment = { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, name: string, description: string | null, portraitId: string | null, isPublic: boolean }>, factions: Array<{ __typename: 'Faction', id: string, name: string, description: string | null, isPublic: boolean, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }> };

export type SaveWishesMutationVariables = Exact<{
  registrationId: string;
  input: Types.WishesInput;
}>;


export type SaveWishesMutation = { saveWishes: { __typename: 'Wishes', id: string, version: number, updatedAt: string | null, genders: Array<Types.Gender>, themes: Array<string>, friends: Array<string>, avoided: Array<string>, choices: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }>, refusals: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }> } };

export const GivenWishesFragmentDoc = gql`
    fragment GivenWishes on Wishes {
  id
  version
  updatedAt
  choices {
    id
    name
    isFaction
  }
  refusals {
    id
    name
    isFaction
  }
  genders
  themes
  friends
  avoided
}
    `;
export const WishCatalogueFragmentDoc = gql`
    fragment WishCatalogue on Event {
  id
  characters {
    id
    name
    description
    portraitId
    isPublic
  }
  factions {
    id
    name
    description
    isPublic
    members {
      isSecret
      character {
        id
        name
      }
    }
  }
}
    `;
export const SaveWishesDocument = gql`
    mutation SaveWishes($registrationId: ID!, $input: WishesInput!) {
  saveWishes(registrationId: $registrationId, input: $input) {
    ...GivenWishes
  }
}
    ${GivenWishesFragmentDoc}`;

/**
 * __useSaveWishesMutation__
 *
 * To run a mutation, you first call `useSaveWishesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSaveWishesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [saveWishesMutation, { data, loading, error }] = useSaveWishesMutation({
 *   variables: {
 *      registrationId: // value for 'registrationId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useSaveWishesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SaveWishesMutation, SaveWishesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SaveWishesMutation, SaveWishesMutationVariables>(SaveWishesDocument, options);
      }
export type SaveWishesMutationHookResult = ReturnType<typeof useSaveWishesMutation>;