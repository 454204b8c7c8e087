// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type NoteFragment = { __typename: 'RegistrationNote', id: string, text: string, createdAt: string, author: { __typename: 'User', id: string, displayName: string } };

export type AddNoteMutationVariables = Exact<{
  registrationId: string;
  text: string;
}>;


export type AddNoteMutation = { addRegistrationNote: { __typename: 'Registration', id: string, notes: Array<{ __typename: 'RegistrationNote', id: string, text: string, createdAt: string, author: { __typename: 'User', id: string, displayName: string } }> | null } };

export type DeleteNoteMutationVariables = Exact<{
  id: string;
}>;


export type DeleteNoteMutation = { deleteRegistrationNote: { __typename: 'Registration', id: string, notes: Array<{ __typename: 'RegistrationNote', id: string, text: string, createdAt: string, author: { __typename: 'User', id: string, displayName: string } }> | null } };

export const NoteFragmentDoc = gql`
    fragment Note on RegistrationNote {
  id
  text
  createdAt
  author {
    id
    displayName
  }
}
    `;
export const AddNoteDocument = gql`
    mutation AddNote($registrationId: ID!, $text: String!) {
  addRegistrationNote(registrationId: $registrationId, text: $text) {
    id
    notes {
      ...Note
    }
  }
}
    ${NoteFragmentDoc}`;

/**
 * __useAddNoteMutation__
 *
 * To run a mutation, you first call `useAddNoteMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAddNoteMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [addNoteMutation, { data, loading, error }] = useAddNoteMutation({
 *   variables: {
 *      registrationId: // value for 'registrationId'
 *      text: // value for 'text'
 *   },
 * });
 */
export function useAddNoteMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AddNoteMutation, AddNoteMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AddNoteMutation, AddNoteMutationVariables>(AddNoteDocument, options);
      }
export type AddNoteMutationHookResult = ReturnType<typeof useAddNoteMutation>;
export const DeleteNoteDocument = gql`
    mutation DeleteNote($id: ID!) {
  deleteRegistrationNote(id: $id) {
    id
    notes {
      ...Note
    }
  }
}
    ${NoteFragmentDoc}`;

/**
 * __useDeleteNoteMutation__
 *
 * To run a mutation, you first call `useDeleteNoteMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteNoteMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteNoteMutation, { data, loading, error }] = useDeleteNoteMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteNoteMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteNoteMutation, DeleteNoteMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteNoteMutation, DeleteNoteMutationVariables>(DeleteNoteDocument, options);
      }
export type DeleteNoteMutationHookResult = ReturnType<typeof useDeleteNoteMutation>;