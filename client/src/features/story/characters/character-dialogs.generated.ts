// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CharacterSummaryFragmentDoc, CharacterCardFragmentDoc } from './character-card.generated';
import { CastingFragmentDoc, CharacterPlayerFragmentDoc } from '../casting/character-player.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CreateCharacterMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateCharacterInput;
}>;


export type CreateCharacterMutation = { createCharacter: { __typename: 'Character', description: string | null, id: string, isGenerated: boolean | null, name: string, portraitId: string | null, isPublic: boolean, importance: Types.Importance | null, kind: Types.CharacterKind | null, writingStatus: Types.WritingStatus | null, gender: Types.Gender | null, event: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string }> }, attachments: Array<{ __typename: 'Attachment', id: string, name: string }> | null, writer: { __typename: 'User', id: string, displayName: string } | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null } };


export const CreateCharacterDocument = gql`
    mutation CreateCharacter($eventId: ID!, $input: CreateCharacterInput!) {
  createCharacter(eventId: $eventId, input: $input) {
    ...CharacterCard
    event {
      id
      characters {
        id
      }
    }
  }
}
    ${CharacterCardFragmentDoc}
${CharacterSummaryFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}`;

/**
 * __useCreateCharacterMutation__
 *
 * To run a mutation, you first call `useCreateCharacterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateCharacterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createCharacterMutation, { data, loading, error }] = useCreateCharacterMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateCharacterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateCharacterMutation, CreateCharacterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateCharacterMutation, CreateCharacterMutationVariables>(CreateCharacterDocument, options);
      }
export type CreateCharacterMutationHookResult = ReturnType<typeof useCreateCharacterMutation>;