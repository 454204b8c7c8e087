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
export type AdministratorFragment = { __typename: 'ManagedUser', id: string, status: Types.UserStatus | null, hasSecondFactor: boolean, user: { __typename: 'User', id: string, displayName: string, email: string | null }, grants: Array<{ __typename: 'RoleGrant', id: string, role: Types.Role, endsAt: string | null }>, viewerCan: { __typename: 'UserAbilities', revoke: Array<Types.Role> } };

export type AdministratorsQueryVariables = Exact<{
  role: Types.Role;
  page: number;
  limit: number;
}>;


export type AdministratorsQuery = { managedUsers: { __typename: 'ManagedUserPage', total: number, items: Array<{ __typename: 'ManagedUser', id: string, status: Types.UserStatus | null, hasSecondFactor: boolean, user: { __typename: 'User', id: string, displayName: string, email: string | null }, grants: Array<{ __typename: 'RoleGrant', id: string, role: Types.Role, endsAt: string | null }>, viewerCan: { __typename: 'UserAbilities', revoke: Array<Types.Role> } }> } };

export const AdministratorFragmentDoc = gql`
    fragment Administrator on ManagedUser {
  id
  status
  hasSecondFactor
  user {
    id
    displayName
    email
  }
  grants {
    id
    role
    endsAt
  }
  viewerCan {
    revoke
  }
}
    `;
export const AdministratorsDocument = gql`
    query Administrators($role: Role!, $page: Int!, $limit: Int!) {
  managedUsers(filter: {role: $role}, order: NAME, page: $page, limit: $limit) {
    total
    items {
      ...Administrator
    }
  }
}
    ${AdministratorFragmentDoc}`;

/**
 * __useAdministratorsQuery__
 *
 * To run a query within a React component, call `useAdministratorsQuery` and pass it any options that fit your needs.
 * When your component renders, `useAdministratorsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAdministratorsQuery({
 *   variables: {
 *      role: // value for 'role'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useAdministratorsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AdministratorsQuery, AdministratorsQueryVariables> & ({ variables: AdministratorsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AdministratorsQuery, AdministratorsQueryVariables>(AdministratorsDocument, options);
      }
export function useAdministratorsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AdministratorsQuery, AdministratorsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AdministratorsQuery, AdministratorsQueryVariables>(AdministratorsDocument, options);
        }
// @ts-ignore
export function useAdministratorsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AdministratorsQuery, AdministratorsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AdministratorsQuery, AdministratorsQueryVariables>;
export function useAdministratorsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AdministratorsQuery, AdministratorsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AdministratorsQuery | undefined, AdministratorsQueryVariables>;
export function useAdministratorsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AdministratorsQuery, AdministratorsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AdministratorsQuery, AdministratorsQueryVariables>(AdministratorsDocument, options);
        }
export type AdministratorsQueryHookResult = ReturnType<typeof useAdministratorsQuery>;
export type AdministratorsLazyQueryHookResult = ReturnType<typeof useAdministratorsLazyQuery>;
export type AdministratorsSuspenseQueryHookResult = ReturnType<typeof useAdministratorsSuspenseQuery>;