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
export type PermissionRowFragment = { __typename: 'Permission', id: string, name: string, description: string | null, category: string, isActive: boolean, isBuiltIn: boolean, viewerCanSwitch: boolean, viewerCanDelete: boolean, holders: Array<{ __typename: 'PermissionHolder', role: Types.Role, isHeld: boolean, viewerCanChange: boolean }> };

export type PermissionsQueryVariables = Exact<{ [key: string]: never; }>;


export type PermissionsQuery = { permissions: Array<{ __typename: 'Permission', id: string, name: string, description: string | null, category: string, isActive: boolean, isBuiltIn: boolean, viewerCanSwitch: boolean, viewerCanDelete: boolean, holders: Array<{ __typename: 'PermissionHolder', role: Types.Role, isHeld: boolean, viewerCanChange: boolean }> }> };

export type CreatePermissionMutationVariables = Exact<{
  input: Types.PermissionInput;
}>;


export type CreatePermissionMutation = { createPermission: { __typename: 'Permission', id: string } };

export type SetRolePermissionMutationVariables = Exact<{
  id: string;
  role: Types.Role;
  isHeld: boolean;
  reason?: string | null | undefined;
}>;


export type SetRolePermissionMutation = { setRolePermission: { __typename: 'Permission', id: string, name: string, description: string | null, category: string, isActive: boolean, isBuiltIn: boolean, viewerCanSwitch: boolean, viewerCanDelete: boolean, holders: Array<{ __typename: 'PermissionHolder', role: Types.Role, isHeld: boolean, viewerCanChange: boolean }> } };

export type SetPermissionActiveMutationVariables = Exact<{
  id: string;
  isActive: boolean;
  reason?: string | null | undefined;
}>;


export type SetPermissionActiveMutation = { setPermissionActive: { __typename: 'Permission', id: string, name: string, description: string | null, category: string, isActive: boolean, isBuiltIn: boolean, viewerCanSwitch: boolean, viewerCanDelete: boolean, holders: Array<{ __typename: 'PermissionHolder', role: Types.Role, isHeld: boolean, viewerCanChange: boolean }> } };

export type DeletePermissionMutationVariables = Exact<{
  id: string;
}>;


export type DeletePermissionMutation = { deletePermission: string };

export const PermissionRowFragmentDoc = gql`
    fragment PermissionRow on Permission {
  id
  name
  description
  category
  isActive
  isBuiltIn
  viewerCanSwitch
  viewerCanDelete
  holders {
    role
    isHeld
    viewerCanChange
  }
}
    `;
export const PermissionsDocument = gql`
    query Permissions {
  permissions {
    ...PermissionRow
  }
}
    ${PermissionRowFragmentDoc}`;

/**
 * __usePermissionsQuery__
 *
 * To run a query within a React component, call `usePermissionsQuery` and pass it any options that fit your needs.
 * When your component renders, `usePermissionsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePermissionsQuery({
 *   variables: {
 *   },
 * });
 */
export function usePermissionsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<PermissionsQuery, PermissionsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PermissionsQuery, PermissionsQueryVariables>(PermissionsDocument, options);
      }
export function usePermissionsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PermissionsQuery, PermissionsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PermissionsQuery, PermissionsQueryVariables>(PermissionsDocument, options);
        }
// @ts-ignore
export function usePermissionsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PermissionsQuery, PermissionsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PermissionsQuery, PermissionsQueryVariables>;
export function usePermissionsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PermissionsQuery, PermissionsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PermissionsQuery | undefined, PermissionsQueryVariables>;
export function usePermissionsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PermissionsQuery, PermissionsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PermissionsQuery, PermissionsQueryVariables>(PermissionsDocument, options);
        }
export type PermissionsQueryHookResult = ReturnType<typeof usePermissionsQuery>;
export type PermissionsLazyQueryHookResult = ReturnType<typeof usePermissionsLazyQuery>;
export type PermissionsSuspenseQueryHookResult = ReturnType<typeof usePermissionsSuspenseQuery>;
export const CreatePermissionDocument = gql`
    mutation CreatePermission($input: PermissionInput!) {
  createPermission(input: $input) {
    id
  }
}
    `;

/**
 * __useCreatePermissionMutation__
 *
 * To run a mutation, you first call `useCreatePermissionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreatePermissionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createPermissionMutation, { data, loading, error }] = useCreatePermissionMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreatePermissionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreatePermissionMutation, CreatePermissionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreatePermissionMutation, CreatePermissionMutationVariables>(CreatePermissionDocument, options);
      }
export type CreatePermissionMutationHookResult = ReturnType<typeof useCreatePermissionMutation>;
export const SetRolePermissionDocument = gql`
    mutation SetRolePermission($id: ID!, $role: Role!, $isHeld: Boolean!, $reason: String) {
  setRolePermission(id: $id, role: $role, isHeld: $isHeld, reason: $reason) {
    ...PermissionRow
  }
}
    ${PermissionRowFragmentDoc}`;

/**
 * __useSetRolePermissionMutation__
 *
 * To run a mutation, you first call `useSetRolePermissionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetRolePermissionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setRolePermissionMutation, { data, loading, error }] = useSetRolePermissionMutation({
 *   variables: {
 *      id: // value for 'id'
 *      role: // value for 'role'
 *      isHeld: // value for 'isHeld'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useSetRolePermissionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetRolePermissionMutation, SetRolePermissionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetRolePermissionMutation, SetRolePermissionMutationVariables>(SetRolePermissionDocument, options);
      }
export type SetRolePermissionMutationHookResult = ReturnType<typeof useSetRolePermissionMutation>;
export const SetPermissionActiveDocument = gql`
    mutation SetPermissionActive($id: ID!, $isActive: Boolean!, $reason: String) {
  setPermissionActive(id: $id, isActive: $isActive, reason: $reason) {
    ...PermissionRow
  }
}
    ${PermissionRowFragmentDoc}`;

/**
 * __useSetPermissionActiveMutation__
 *
 * To run a mutation, you first call `useSetPermissionActiveMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetPermissionActiveMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setPermissionActiveMutation, { data, loading, error }] = useSetPermissionActiveMutation({
 *   variables: {
 *      id: // value for 'id'
 *      isActive: // value for 'isActive'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useSetPermissionActiveMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetPermissionActiveMutation, SetPermissionActiveMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetPermissionActiveMutation, SetPermissionActiveMutationVariables>(SetPermissionActiveDocument, options);
      }
export type SetPermissionActiveMutationHookResult = ReturnType<typeof useSetPermissionActiveMutation>;
export const DeletePermissionDocument = gql`
    mutation DeletePermission($id: ID!) {
  deletePermission(id: $id)
}
    `;

/**
 * __useDeletePermissionMutation__
 *
 * To run a mutation, you first call `useDeletePermissionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeletePermissionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deletePermissionMutation, { data, loading, error }] = useDeletePermissionMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeletePermissionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeletePermissionMutation, DeletePermissionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeletePermissionMutation, DeletePermissionMutationVariables>(DeletePermissionDocument, options);
      }
export type DeletePermissionMutationHookResult = ReturnType<typeof useDeletePermissionMutation>;