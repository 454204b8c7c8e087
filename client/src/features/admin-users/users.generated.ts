// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { UserAvatarFragmentDoc } from '../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type UserRowFragment = { __typename: 'ManagedUser', id: string, status: Types.UserStatus | null, kind: Types.UserKind, lastActiveAt: string | null, user: { __typename: 'User', id: string, displayName: string, email: string | null, roles: Array<Types.Role> | null, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'UserAbilities', suspend: boolean, activate: boolean, grant: Array<Types.Role>, revoke: Array<Types.Role> } };

export type ManagedUsersQueryVariables = Exact<{
  filter?: Types.UserFilter | null | undefined;
  order: Types.UserOrder;
  page: number;
  limit: number;
}>;


export type ManagedUsersQuery = { managedUsers: { __typename: 'ManagedUserPage', total: number, items: Array<{ __typename: 'ManagedUser', id: string, status: Types.UserStatus | null, kind: Types.UserKind, lastActiveAt: string | null, user: { __typename: 'User', id: string, displayName: string, email: string | null, roles: Array<Types.Role> | null, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'UserAbilities', suspend: boolean, activate: boolean, grant: Array<Types.Role>, revoke: Array<Types.Role> } }> } };

export type UsersFileQueryVariables = Exact<{
  filter?: Types.UserFilter | null | undefined;
  order: Types.UserOrder;
  format: Types.FileFormat;
}>;


export type UsersFileQuery = { usersFile: { __typename: 'ExportedFile', name: string, contentType: string, base64: string } };

export type UserStatsQueryVariables = Exact<{ [key: string]: never; }>;


export type UserStatsQuery = { userStats: { __typename: 'UserStats', total: number, active: number, pending: number, suspended: number, inactive: number, unclaimed: number, children: number } };

export type InviteUserMutationVariables = Exact<{
  input: Types.InviteUserInput;
}>;


export type InviteUserMutation = { inviteUser: { __typename: 'ManagedUser', id: string } };

export type SuspendUserMutationVariables = Exact<{
  id: string;
  reason: string;
}>;


export type SuspendUserMutation = { suspendUser: { __typename: 'ManagedUser', id: string, status: Types.UserStatus | null, kind: Types.UserKind, lastActiveAt: string | null, user: { __typename: 'User', id: string, displayName: string, email: string | null, roles: Array<Types.Role> | null, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'UserAbilities', suspend: boolean, activate: boolean, grant: Array<Types.Role>, revoke: Array<Types.Role> } } };

export type ActivateUserMutationVariables = Exact<{
  id: string;
  reason: string;
}>;


export type ActivateUserMutation = { activateUser: { __typename: 'ManagedUser', id: string, status: Types.UserStatus | null, kind: Types.UserKind, lastActiveAt: string | null, user: { __typename: 'User', id: string, displayName: string, email: string | null, roles: Array<Types.Role> | null, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'UserAbilities', suspend: boolean, activate: boolean, grant: Array<Types.Role>, revoke: Array<Types.Role> } } };

export const UserRowFragmentDoc = gql`
    fragment UserRow on ManagedUser {
  id
  status
  kind
  lastActiveAt
  user {
    id
    displayName
    email
    roles
    ...UserAvatar
  }
  viewerCan {
    suspend
    activate
    grant
    revoke
  }
}
    `;
export const ManagedUsersDocument = gql`
    query ManagedUsers($filter: UserFilter, $order: UserOrder!, $page: Int!, $limit: Int!) {
  managedUsers(filter: $filter, order: $order, page: $page, limit: $limit) {
    total
    items {
      ...UserRow
    }
  }
}
    ${UserRowFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useManagedUsersQuery__
 *
 * To run a query within a React component, call `useManagedUsersQuery` and pass it any options that fit your needs.
 * When your component renders, `useManagedUsersQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useManagedUsersQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *      order: // value for 'order'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useManagedUsersQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ManagedUsersQuery, ManagedUsersQueryVariables> & ({ variables: ManagedUsersQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ManagedUsersQuery, ManagedUsersQueryVariables>(ManagedUsersDocument, options);
      }
export function useManagedUsersLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ManagedUsersQuery, ManagedUsersQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ManagedUsersQuery, ManagedUsersQueryVariables>(ManagedUsersDocument, options);
        }
// @ts-ignore
export function useManagedUsersSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ManagedUsersQuery, ManagedUsersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ManagedUsersQuery, ManagedUsersQueryVariables>;
export function useManagedUsersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ManagedUsersQuery, ManagedUsersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ManagedUsersQuery | undefined, ManagedUsersQueryVariables>;
export function useManagedUsersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ManagedUsersQuery, ManagedUsersQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ManagedUsersQuery, ManagedUsersQueryVariables>(ManagedUsersDocument, options);
        }
export type ManagedUsersQueryHookResult = ReturnType<typeof useManagedUsersQuery>;
export type ManagedUsersLazyQueryHookResult = ReturnType<typeof useManagedUsersLazyQuery>;
export type ManagedUsersSuspenseQueryHookResult = ReturnType<typeof useManagedUsersSuspenseQuery>;
export const UsersFileDocument = gql`
    query UsersFile($filter: UserFilter, $order: UserOrder!, $format: FileFormat!) {
  usersFile(filter: $filter, order: $order, format: $format) {
    name
    contentType
    base64
  }
}
    `;

/**
 * __useUsersFileQuery__
 *
 * To run a query within a React component, call `useUsersFileQuery` and pass it any options that fit your needs.
 * When your component renders, `useUsersFileQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useUsersFileQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *      order: // value for 'order'
 *      format: // value for 'format'
 *   },
 * });
 */
export function useUsersFileQuery(baseOptions: ApolloReactHooks.QueryHookOptions<UsersFileQuery, UsersFileQueryVariables> & ({ variables: UsersFileQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<UsersFileQuery, UsersFileQueryVariables>(UsersFileDocument, options);
      }
export function useUsersFileLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<UsersFileQuery, UsersFileQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<UsersFileQuery, UsersFileQueryVariables>(UsersFileDocument, options);
        }
// @ts-ignore
export function useUsersFileSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<UsersFileQuery, UsersFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UsersFileQuery, UsersFileQueryVariables>;
export function useUsersFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UsersFileQuery, UsersFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UsersFileQuery | undefined, UsersFileQueryVariables>;
export function useUsersFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UsersFileQuery, UsersFileQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<UsersFileQuery, UsersFileQueryVariables>(UsersFileDocument, options);
        }
export type UsersFileQueryHookResult = ReturnType<typeof useUsersFileQuery>;
export type UsersFileLazyQueryHookResult = ReturnType<typeof useUsersFileLazyQuery>;
export type UsersFileSuspenseQueryHookResult = ReturnType<typeof useUsersFileSuspenseQuery>;
export const UserStatsDocument = gql`
    query UserStats {
  userStats {
    total
    active
    pending
    suspended
    inactive
    unclaimed
    children
  }
}
    `;

/**
 * __useUserStatsQuery__
 *
 * To run a query within a React component, call `useUserStatsQuery` and pass it any options that fit your needs.
 * When your component renders, `useUserStatsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useUserStatsQuery({
 *   variables: {
 *   },
 * });
 */
export function useUserStatsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<UserStatsQuery, UserStatsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<UserStatsQuery, UserStatsQueryVariables>(UserStatsDocument, options);
      }
export function useUserStatsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<UserStatsQuery, UserStatsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<UserStatsQuery, UserStatsQueryVariables>(UserStatsDocument, options);
        }
// @ts-ignore
export function useUserStatsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<UserStatsQuery, UserStatsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UserStatsQuery, UserStatsQueryVariables>;
export function useUserStatsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UserStatsQuery, UserStatsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UserStatsQuery | undefined, UserStatsQueryVariables>;
export function useUserStatsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UserStatsQuery, UserStatsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<UserStatsQuery, UserStatsQueryVariables>(UserStatsDocument, options);
        }
export type UserStatsQueryHookResult = ReturnType<typeof useUserStatsQuery>;
export type UserStatsLazyQueryHookResult = ReturnType<typeof useUserStatsLazyQuery>;
export type UserStatsSuspenseQueryHookResult = ReturnType<typeof useUserStatsSuspenseQuery>;
export const InviteUserDocument = gql`
    mutation InviteUser($input: InviteUserInput!) {
  inviteUser(input: $input) {
    id
  }
}
    `;

/**
 * __useInviteUserMutation__
 *
 * To run a mutation, you first call `useInviteUserMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useInviteUserMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [inviteUserMutation, { data, loading, error }] = useInviteUserMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useInviteUserMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<InviteUserMutation, InviteUserMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<InviteUserMutation, InviteUserMutationVariables>(InviteUserDocument, options);
      }
export type InviteUserMutationHookResult = ReturnType<typeof useInviteUserMutation>;
export const SuspendUserDocument = gql`
    mutation SuspendUser($id: ID!, $reason: String!) {
  suspendUser(id: $id, reason: $reason) {
    ...UserRow
  }
}
    ${UserRowFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useSuspendUserMutation__
 *
 * To run a mutation, you first call `useSuspendUserMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSuspendUserMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [suspendUserMutation, { data, loading, error }] = useSuspendUserMutation({
 *   variables: {
 *      id: // value for 'id'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useSuspendUserMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SuspendUserMutation, SuspendUserMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SuspendUserMutation, SuspendUserMutationVariables>(SuspendUserDocument, options);
      }
export type SuspendUserMutationHookResult = ReturnType<typeof useSuspendUserMutation>;
export const ActivateUserDocument = gql`
    mutation ActivateUser($id: ID!, $reason: String!) {
  activateUser(id: $id, reason: $reason) {
    ...UserRow
  }
}
    ${UserRowFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useActivateUserMutation__
 *
 * To run a mutation, you first call `useActivateUserMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useActivateUserMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [activateUserMutation, { data, loading, error }] = useActivateUserMutation({
 *   variables: {
 *      id: // value for 'id'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useActivateUserMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ActivateUserMutation, ActivateUserMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ActivateUserMutation, ActivateUserMutationVariables>(ActivateUserDocument, options);
      }
export type ActivateUserMutationHookResult = ReturnType<typeof useActivateUserMutation>;