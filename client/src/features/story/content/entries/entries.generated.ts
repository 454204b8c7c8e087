// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EntryFormFragment = { __typename: 'StoryEntry', id: string, version: number, isGenerated: boolean, kind: Types.StoryEntryKind, title: string, description: string | null, significance: string | null };

export type CreateStoryEntryMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateStoryEntryInput;
}>;


export type CreateStoryEntryMutation = { createStoryEntry: { __typename: 'StoryEntry', id: string, version: number, isGenerated: boolean, kind: Types.StoryEntryKind, title: string, description: string | null, significance: string | null } };

export type UpdateStoryEntryMutationVariables = Exact<{
  id: string;
  input: Types.UpdateStoryEntryInput;
}>;


export type UpdateStoryEntryMutation = { updateStoryEntry: { __typename: 'StoryEntry', id: string, version: number, isGenerated: boolean, kind: Types.StoryEntryKind, title: string, description: string | null, significance: string | null } };

export const EntryFormFragmentDoc = gql`
    fragment EntryForm on StoryEntry {
  id
  version
  isGenerated
  kind
  title
  description
  significance
}
    `;
export const CreateStoryEntryDocument = gql`
    mutation CreateStoryEntry($eventId: ID!, $input: CreateStoryEntryInput!) {
  createStoryEntry(eventId: $eventId, input: $input) {
    ...EntryForm
  }
}
    ${EntryFormFragmentDoc}`;

/**
 * __useCreateStoryEntryMutation__
 *
 * To run a mutation, you first call `useCreateStoryEntryMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateStoryEntryMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createStoryEntryMutation, { data, loading, error }] = useCreateStoryEntryMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateStoryEntryMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateStoryEntryMutation, CreateStoryEntryMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateStoryEntryMutation, CreateStoryEntryMutationVariables>(CreateStoryEntryDocument, options);
      }
export type CreateStoryEntryMutationHookResult = ReturnType<typeof useCreateStoryEntryMutation>;
export const UpdateStoryEntryDocument = gql`
    mutation UpdateStoryEntry($id: ID!, $input: UpdateStoryEntryInput!) {
  updateStoryEntry(id: $id, input: $input) {
    ...EntryForm
  }
}
    ${EntryFormFragmentDoc}`;

/**
 * __useUpdateStoryEntryMutation__
 *
 * To run a mutation, you first call `useUpdateStoryEntryMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateStoryEntryMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateStoryEntryMutation, { data, loading, error }] = useUpdateStoryEntryMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateStoryEntryMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateStoryEntryMutation, UpdateStoryEntryMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateStoryEntryMutation, UpdateStoryEntryMutationVariables>(UpdateStoryEntryDocument, options);
      }
export type UpdateStoryEntryMutationHookResult = ReturnType<typeof useUpdateStoryEntryMutation>;