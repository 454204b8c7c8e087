// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TeamColumnFragment = { __typename: 'TeamColumn', id: string, name: string, isRequirement: boolean };

export type TeamColumnsFragment = { __typename: 'Event', id: string, teamColumns: Array<{ __typename: 'TeamColumn', id: string, name: string, isRequirement: boolean }> | null };

export type TeamValuesFragment = { __typename: 'Registration', id: string, teamValues: Array<{ __typename: 'TeamValue', columnId: string, isTicked: boolean, text: string | null }> | null };

export type CreateTeamColumnMutationVariables = Exact<{
  eventId: string;
  name: string;
  isRequirement: boolean;
}>;


export type CreateTeamColumnMutation = { createTeamColumn: { __typename: 'Event', id: string, teamColumns: Array<{ __typename: 'TeamColumn', id: string, name: string, isRequirement: boolean }> | null } };

export type RenameTeamColumnMutationVariables = Exact<{
  id: string;
  name: string;
}>;


export type RenameTeamColumnMutation = { renameTeamColumn: { __typename: 'Event', id: string, teamColumns: Array<{ __typename: 'TeamColumn', id: string, name: string, isRequirement: boolean }> | null } };

export type DeleteTeamColumnMutationVariables = Exact<{
  id: string;
}>;


export type DeleteTeamColumnMutation = { deleteTeamColumn: { __typename: 'Event', id: string, teamColumns: Array<{ __typename: 'TeamColumn', id: string, name: string, isRequirement: boolean }> | null } };

export type SetTeamValuesMutationVariables = Exact<{
  columnId: string;
  ids: Array<string> | string;
  isTicked?: boolean | null | undefined;
  text?: string | null | undefined;
}>;


export type SetTeamValuesMutation = { setTeamValues: Array<{ __typename: 'Registration', id: string, teamValues: Array<{ __typename: 'TeamValue', columnId: string, isTicked: boolean, text: string | null }> | null }> };

export const TeamColumnFragmentDoc = gql`
    fragment TeamColumn on TeamColumn {
  id
  name
  isRequirement
}
    `;
export const TeamColumnsFragmentDoc = gql`
    fragment TeamColumns on Event {
  id
  teamColumns {
    ...TeamColumn
  }
}
    `;
export const TeamValuesFragmentDoc = gql`
    fragment TeamValues on Registration {
  id
  teamValues {
    columnId
    isTicked
    text
  }
}
    `;
export const CreateTeamColumnDocument = gql`
    mutation CreateTeamColumn($eventId: ID!, $name: String!, $isRequirement: Boolean!) {
  createTeamColumn(eventId: $eventId, name: $name, isRequirement: $isRequirement) {
    ...TeamColumns
  }
}
    ${TeamColumnsFragmentDoc}
${TeamColumnFragmentDoc}`;

/**
 * __useCreateTeamColumnMutation__
 *
 * To run a mutation, you first call `useCreateTeamColumnMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateTeamColumnMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createTeamColumnMutation, { data, loading, error }] = useCreateTeamColumnMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      name: // value for 'name'
 *      isRequirement: // value for 'isRequirement'
 *   },
 * });
 */
export function useCreateTeamColumnMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateTeamColumnMutation, CreateTeamColumnMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateTeamColumnMutation, CreateTeamColumnMutationVariables>(CreateTeamColumnDocument, options);
      }
export type CreateTeamColumnMutationHookResult = ReturnType<typeof useCreateTeamColumnMutation>;
export const RenameTeamColumnDocument = gql`
    mutation RenameTeamColumn($id: ID!, $name: String!) {
  renameTeamColumn(id: $id, name: $name) {
    ...TeamColumns
  }
}
    ${TeamColumnsFragmentDoc}
${TeamColumnFragmentDoc}`;

/**
 * __useRenameTeamColumnMutation__
 *
 * To run a mutation, you first call `useRenameTeamColumnMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRenameTeamColumnMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [renameTeamColumnMutation, { data, loading, error }] = useRenameTeamColumnMutation({
 *   variables: {
 *      id: // value for 'id'
 *      name: // value for 'name'
 *   },
 * });
 */
export function useRenameTeamColumnMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RenameTeamColumnMutation, RenameTeamColumnMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RenameTeamColumnMutation, RenameTeamColumnMutationVariables>(RenameTeamColumnDocument, options);
      }
export type RenameTeamColumnMutationHookResult = ReturnType<typeof useRenameTeamColumnMutation>;
export const DeleteTeamColumnDocument = gql`
    mutation DeleteTeamColumn($id: ID!) {
  deleteTeamColumn(id: $id) {
    ...TeamColumns
  }
}
    ${TeamColumnsFragmentDoc}
${TeamColumnFragmentDoc}`;

/**
 * __useDeleteTeamColumnMutation__
 *
 * To run a mutation, you first call `useDeleteTeamColumnMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteTeamColumnMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteTeamColumnMutation, { data, loading, error }] = useDeleteTeamColumnMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteTeamColumnMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteTeamColumnMutation, DeleteTeamColumnMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteTeamColumnMutation, DeleteTeamColumnMutationVariables>(DeleteTeamColumnDocument, options);
      }
export type DeleteTeamColumnMutationHookResult = ReturnType<typeof useDeleteTeamColumnMutation>;
export const SetTeamValuesDocument = gql`
    mutation SetTeamValues($columnId: ID!, $ids: [ID!]!, $isTicked: Boolean, $text: String) {
  setTeamValues(columnId: $columnId, ids: $ids, isTicked: $isTicked, text: $text) {
    ...TeamValues
  }
}
    ${TeamValuesFragmentDoc}`;

/**
 * __useSetTeamValuesMutation__
 *
 * To run a mutation, you first call `useSetTeamValuesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetTeamValuesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setTeamValuesMutation, { data, loading, error }] = useSetTeamValuesMutation({
 *   variables: {
 *      columnId: // value for 'columnId'
 *      ids: // value for 'ids'
 *      isTicked: // value for 'isTicked'
 *      text: // value for 'text'
 *   },
 * });
 */
export function useSetTeamValuesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetTeamValuesMutation, SetTeamValuesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetTeamValuesMutation, SetTeamValuesMutationVariables>(SetTeamValuesDocument, options);
      }
export type SetTeamValuesMutationHookResult = ReturnType<typeof useSetTeamValuesMutation>;