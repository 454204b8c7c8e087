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
export type AdminNoteCardFragment = { __typename: 'AdminNote', id: string, version: number, title: string, content: string, noteType: Types.AdminNoteType, isImportant: boolean, visibility: Types.AdminNoteVisibility, tags: Array<string>, createdAt: string, viewerCanEdit: boolean, viewerCanDelete: boolean, author: { __typename: 'User', id: string, displayName: string }, targetUser: { __typename: 'User', id: string, displayName: string } | null };

export type AdminNotesQueryVariables = Exact<{
  filter?: Types.AdminNoteFilter | null | undefined;
  page: number;
  limit: number;
}>;


export type AdminNotesQuery = { adminNotes: { __typename: 'AdminNotePage', total: number, items: Array<{ __typename: 'AdminNote', id: string, version: number, title: string, content: string, noteType: Types.AdminNoteType, isImportant: boolean, visibility: Types.AdminNoteVisibility, tags: Array<string>, createdAt: string, viewerCanEdit: boolean, viewerCanDelete: boolean, author: { __typename: 'User', id: string, displayName: string }, targetUser: { __typename: 'User', id: string, displayName: string } | null }> } };

export type CreateAdminNoteMutationVariables = Exact<{
  input: Types.AdminNoteInput;
}>;


export type CreateAdminNoteMutation = { createAdminNote: { __typename: 'AdminNote', id: string } };

export type UpdateAdminNoteMutationVariables = Exact<{
  id: string;
  input: Types.AdminNoteInput;
}>;


export type UpdateAdminNoteMutation = { updateAdminNote: { __typename: 'AdminNote', id: string, version: number, title: string, content: string, noteType: Types.AdminNoteType, isImportant: boolean, visibility: Types.AdminNoteVisibility, tags: Array<string>, createdAt: string, viewerCanEdit: boolean, viewerCanDelete: boolean, author: { __typename: 'User', id: string, displayName: string }, targetUser: { __typename: 'User', id: string, displayName: string } | null } };

export type DeleteAdminNoteMutationVariables = Exact<{
  id: string;
}>;


export type DeleteAdminNoteMutation = { deleteAdminNote: string };

export const AdminNoteCardFragmentDoc = gql`
    fragment AdminNoteCard on AdminNote {
  id
  version
  title
  content
  noteType
  isImportant
  visibility
  tags
  createdAt
  viewerCanEdit
  viewerCanDelete
  author {
    id
    displayName
  }
  targetUser {
    id
    displayName
  }
}
    `;
export const AdminNotesDocument = gql`
    query AdminNotes($filter: AdminNoteFilter, $page: Int!, $limit: Int!) {
  adminNotes(filter: $filter, page: $page, limit: $limit) {
    total
    items {
      ...AdminNoteCard
    }
  }
}
    ${AdminNoteCardFragmentDoc}`;

/**
 * __useAdminNotesQuery__
 *
 * To run a query within a React component, call `useAdminNotesQuery` and pass it any options that fit your needs.
 * When your component renders, `useAdminNotesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAdminNotesQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useAdminNotesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AdminNotesQuery, AdminNotesQueryVariables> & ({ variables: AdminNotesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AdminNotesQuery, AdminNotesQueryVariables>(AdminNotesDocument, options);
      }
export function useAdminNotesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AdminNotesQuery, AdminNotesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AdminNotesQuery, AdminNotesQueryVariables>(AdminNotesDocument, options);
        }
// @ts-ignore
export function useAdminNotesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AdminNotesQuery, AdminNotesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AdminNotesQuery, AdminNotesQueryVariables>;
export function useAdminNotesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AdminNotesQuery, AdminNotesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AdminNotesQuery | undefined, AdminNotesQueryVariables>;
export function useAdminNotesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AdminNotesQuery, AdminNotesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AdminNotesQuery, AdminNotesQueryVariables>(AdminNotesDocument, options);
        }
export type AdminNotesQueryHookResult = ReturnType<typeof useAdminNotesQuery>;
export type AdminNotesLazyQueryHookResult = ReturnType<typeof useAdminNotesLazyQuery>;
export type AdminNotesSuspenseQueryHookResult = ReturnType<typeof useAdminNotesSuspenseQuery>;
export const CreateAdminNoteDocument = gql`
    mutation CreateAdminNote($input: AdminNoteInput!) {
  createAdminNote(input: $input) {
    id
  }
}
    `;

/**
 * __useCreateAdminNoteMutation__
 *
 * To run a mutation, you first call `useCreateAdminNoteMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateAdminNoteMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createAdminNoteMutation, { data, loading, error }] = useCreateAdminNoteMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateAdminNoteMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateAdminNoteMutation, CreateAdminNoteMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateAdminNoteMutation, CreateAdminNoteMutationVariables>(CreateAdminNoteDocument, options);
      }
export type CreateAdminNoteMutationHookResult = ReturnType<typeof useCreateAdminNoteMutation>;
export const UpdateAdminNoteDocument = gql`
    mutation UpdateAdminNote($id: ID!, $input: AdminNoteInput!) {
  updateAdminNote(id: $id, input: $input) {
    ...AdminNoteCard
  }
}
    ${AdminNoteCardFragmentDoc}`;

/**
 * __useUpdateAdminNoteMutation__
 *
 * To run a mutation, you first call `useUpdateAdminNoteMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateAdminNoteMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateAdminNoteMutation, { data, loading, error }] = useUpdateAdminNoteMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateAdminNoteMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateAdminNoteMutation, UpdateAdminNoteMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateAdminNoteMutation, UpdateAdminNoteMutationVariables>(UpdateAdminNoteDocument, options);
      }
export type UpdateAdminNoteMutationHookResult = ReturnType<typeof useUpdateAdminNoteMutation>;
export const DeleteAdminNoteDocument = gql`
    mutation DeleteAdminNote($id: ID!) {
  deleteAdminNote(id: $id)
}
    `;

/**
 * __useDeleteAdminNoteMutation__
 *
 * To run a mutation, you first call `useDeleteAdminNoteMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteAdminNoteMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteAdminNoteMutation, { data, loading, error }] = useDeleteAdminNoteMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteAdminNoteMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteAdminNoteMutation, DeleteAdminNoteMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteAdminNoteMutation, DeleteAdminNoteMutationVariables>(DeleteAdminNoteDocument, options);
      }
export type DeleteAdminNoteMutationHookResult = ReturnType<typeof useDeleteAdminNoteMutation>;