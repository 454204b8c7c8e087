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
export type AssignmentFragment = { __typename: 'RoleAssignment', id: string, context: Types.RoleContext, role: Types.AssignedRole, grantedAt: string, endsAt: string | null, viewerCanRevoke: boolean, user: { __typename: 'User', id: string, displayName: string }, event: { __typename: 'Event', id: string, title: string } | null };

export type RoleAssignmentsQueryVariables = Exact<{
  filter?: Types.RoleAssignmentFilter | null | undefined;
  page: number;
  limit: number;
}>;


export type RoleAssignmentsQuery = { roleAssignments: { __typename: 'RoleAssignmentPage', total: number, items: Array<{ __typename: 'RoleAssignment', id: string, context: Types.RoleContext, role: Types.AssignedRole, grantedAt: string, endsAt: string | null, viewerCanRevoke: boolean, user: { __typename: 'User', id: string, displayName: string }, event: { __typename: 'Event', id: string, title: string } | null }> } };

export type GranteeQueryVariables = Exact<{
  id: string;
}>;


export type GranteeQuery = { managedUser: { __typename: 'ManagedUser', id: string, grants: Array<{ __typename: 'RoleGrant', id: string, role: Types.Role }>, viewerCan: { __typename: 'UserAbilities', grant: Array<Types.Role> } } | null };

export type GrantRoleMutationVariables = Exact<{
  userId: string;
  role: Types.Role;
  endsAt?: string | null | undefined;
  reason: string;
  password?: string | null | undefined;
}>;


export type GrantRoleMutation = { grantRole: { __typename: 'ManagedUser', id: string } };

export type RevokeRoleMutationVariables = Exact<{
  userId: string;
  role: Types.Role;
  reason: string;
  password?: string | null | undefined;
}>;


export type RevokeRoleMutation = { revokeRole: { __typename: 'ManagedUser', id: string } | null };

export type GrantEventRoleMutationVariables = Exact<{
  userId: string;
  eventId: string;
  role: Types.TeamRole;
  reason: string;
}>;


export type GrantEventRoleMutation = { grantEventRole: { __typename: 'ManagedUser', id: string } };

export type RevokeEventRoleMutationVariables = Exact<{
  userId: string;
  eventId: string;
  reason: string;
}>;


export type RevokeEventRoleMutation = { revokeEventRole: { __typename: 'ManagedUser', id: string } };

export const AssignmentFragmentDoc = gql`
    fragment Assignment on RoleAssignment {
  id
  context
  role
  grantedAt
  endsAt
  viewerCanRevoke
  user {
    id
    displayName
  }
  event {
    id
    title
  }
}
    `;
export const RoleAssignmentsDocument = gql`
    query RoleAssignments($filter: RoleAssignmentFilter, $page: Int!, $limit: Int!) {
  roleAssignments(filter: $filter, page: $page, limit: $limit) {
    total
    items {
      ...Assignment
    }
  }
}
    ${AssignmentFragmentDoc}`;

/**
 * __useRoleAssignmentsQuery__
 *
 * To run a query within a React component, call `useRoleAssignmentsQuery` and pass it any options that fit your needs.
 * When your component renders, `useRoleAssignmentsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRoleAssignmentsQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useRoleAssignmentsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RoleAssignmentsQuery, RoleAssignmentsQueryVariables> & ({ variables: RoleAssignmentsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RoleAssignmentsQuery, RoleAssignmentsQueryVariables>(RoleAssignmentsDocument, options);
      }
export function useRoleAssignmentsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RoleAssignmentsQuery, RoleAssignmentsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RoleAssignmentsQuery, RoleAssignmentsQueryVariables>(RoleAssignmentsDocument, options);
        }
// @ts-ignore
export function useRoleAssignmentsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RoleAssignmentsQuery, RoleAssignmentsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RoleAssignmentsQuery, RoleAssignmentsQueryVariables>;
export function useRoleAssignmentsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RoleAssignmentsQuery, RoleAssignmentsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RoleAssignmentsQuery | undefined, RoleAssignmentsQueryVariables>;
export function useRoleAssignmentsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RoleAssignmentsQuery, RoleAssignmentsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RoleAssignmentsQuery, RoleAssignmentsQueryVariables>(RoleAssignmentsDocument, options);
        }
export type RoleAssignmentsQueryHookResult = ReturnType<typeof useRoleAssignmentsQuery>;
export type RoleAssignmentsLazyQueryHookResult = ReturnType<typeof useRoleAssignmentsLazyQuery>;
export type RoleAssignmentsSuspenseQueryHookResult = ReturnType<typeof useRoleAssignmentsSuspenseQuery>;
export const GranteeDocument = gql`
    query Grantee($id: ID!) {
  managedUser(id: $id) {
    id
    grants {
      id
      role
    }
    viewerCan {
      grant
    }
  }
}
    `;

/**
 * __useGranteeQuery__
 *
 * To run a query within a React component, call `useGranteeQuery` and pass it any options that fit your needs.
 * When your component renders, `useGranteeQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useGranteeQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useGranteeQuery(baseOptions: ApolloReactHooks.QueryHookOptions<GranteeQuery, GranteeQueryVariables> & ({ variables: GranteeQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<GranteeQuery, GranteeQueryVariables>(GranteeDocument, options);
      }
export function useGranteeLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<GranteeQuery, GranteeQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<GranteeQuery, GranteeQueryVariables>(GranteeDocument, options);
        }
// @ts-ignore
export function useGranteeSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<GranteeQuery, GranteeQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GranteeQuery, GranteeQueryVariables>;
export function useGranteeSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GranteeQuery, GranteeQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GranteeQuery | undefined, GranteeQueryVariables>;
export function useGranteeSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GranteeQuery, GranteeQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<GranteeQuery, GranteeQueryVariables>(GranteeDocument, options);
        }
export type GranteeQueryHookResult = ReturnType<typeof useGranteeQuery>;
export type GranteeLazyQueryHookResult = ReturnType<typeof useGranteeLazyQuery>;
export type GranteeSuspenseQueryHookResult = ReturnType<typeof useGranteeSuspenseQuery>;
export const GrantRoleDocument = gql`
    mutation GrantRole($userId: ID!, $role: Role!, $endsAt: DateTime, $reason: String!, $password: String) {
  grantRole(
    userId: $userId
    role: $role
    endsAt: $endsAt
    reason: $reason
    password: $password
  ) {
    id
  }
}
    `;

/**
 * __useGrantRoleMutation__
 *
 * To run a mutation, you first call `useGrantRoleMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useGrantRoleMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [grantRoleMutation, { data, loading, error }] = useGrantRoleMutation({
 *   variables: {
 *      userId: // value for 'userId'
 *      role: // value for 'role'
 *      endsAt: // value for 'endsAt'
 *      reason: // value for 'reason'
 *      password: // value for 'password'
 *   },
 * });
 */
export function useGrantRoleMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<GrantRoleMutation, GrantRoleMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<GrantRoleMutation, GrantRoleMutationVariables>(GrantRoleDocument, options);
      }
export type GrantRoleMutationHookResult = ReturnType<typeof useGrantRoleMutation>;
export const RevokeRoleDocument = gql`
    mutation RevokeRole($userId: ID!, $role: Role!, $reason: String!, $password: String) {
  revokeRole(userId: $userId, role: $role, reason: $reason, password: $password) {
    id
  }
}
    `;

/**
 * __useRevokeRoleMutation__
 *
 * To run a mutation, you first call `useRevokeRoleMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRevokeRoleMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [revokeRoleMutation, { data, loading, error }] = useRevokeRoleMutation({
 *   variables: {
 *      userId: // value for 'userId'
 *      role: // value for 'role'
 *      reason: // value for 'reason'
 *      password: // value for 'password'
 *   },
 * });
 */
export function useRevokeRoleMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RevokeRoleMutation, RevokeRoleMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RevokeRoleMutation, RevokeRoleMutationVariables>(RevokeRoleDocument, options);
      }
export type RevokeRoleMutationHookResult = ReturnType<typeof useRevokeRoleMutation>;
export const GrantEventRoleDocument = gql`
    mutation GrantEventRole($userId: ID!, $eventId: ID!, $role: TeamRole!, $reason: String!) {
  grantEventRole(userId: $userId, eventId: $eventId, role: $role, reason: $reason) {
    id
  }
}
    `;

/**
 * __useGrantEventRoleMutation__
 *
 * To run a mutation, you first call `useGrantEventRoleMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useGrantEventRoleMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [grantEventRoleMutation, { data, loading, error }] = useGrantEventRoleMutation({
 *   variables: {
 *      userId: // value for 'userId'
 *      eventId: // value for 'eventId'
 *      role: // value for 'role'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useGrantEventRoleMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<GrantEventRoleMutation, GrantEventRoleMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<GrantEventRoleMutation, GrantEventRoleMutationVariables>(GrantEventRoleDocument, options);
      }
export type GrantEventRoleMutationHookResult = ReturnType<typeof useGrantEventRoleMutation>;
export const RevokeEventRoleDocument = gql`
    mutation RevokeEventRole($userId: ID!, $eventId: ID!, $reason: String!) {
  revokeEventRole(userId: $userId, eventId: $eventId, reason: $reason) {
    id
  }
}
    `;

/**
 * __useRevokeEventRoleMutation__
 *
 * To run a mutation, you first call `useRevokeEventRoleMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRevokeEventRoleMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [revokeEventRoleMutation, { data, loading, error }] = useRevokeEventRoleMutation({
 *   variables: {
 *      userId: // value for 'userId'
 *      eventId: // value for 'eventId'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useRevokeEventRoleMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RevokeEventRoleMutation, RevokeEventRoleMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RevokeEventRoleMutation, RevokeEventRoleMutationVariables>(RevokeEventRoleDocument, options);
      }
export type RevokeEventRoleMutationHookResult = ReturnType<typeof useRevokeEventRoleMutation>;