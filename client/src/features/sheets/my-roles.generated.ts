// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type MyRolesQueryVariables = Exact<{
  page: number;
  limit: number;
}>;


export type MyRolesQuery = { myRoles: { __typename: 'RegistrationPage', total: number, items: Array<{ __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, event: { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string } | null, sheets: Array<{ __typename: 'Sheet', id: string, name: string, isRead: boolean }> | null }> } };

export type RoleCardFragment = { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, event: { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string } | null, sheets: Array<{ __typename: 'Sheet', id: string, name: string, isRead: boolean }> | null };

export const RoleCardFragmentDoc = gql`
    fragment RoleCard on Registration {
  id
  user {
    id
    firstName
  }
  event {
    id
    title
    eventDate
    timeZone
  }
  sheets {
    id
    name
    isRead
  }
}
    `;
export const MyRolesDocument = gql`
    query MyRoles($page: Int!, $limit: Int!) {
  myRoles(page: $page, limit: $limit) {
    total
    items {
      ...RoleCard
    }
  }
}
    ${RoleCardFragmentDoc}`;

/**
 * __useMyRolesQuery__
 *
 * To run a query within a React component, call `useMyRolesQuery` and pass it any options that fit your needs.
 * When your component renders, `useMyRolesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMyRolesQuery({
 *   variables: {
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useMyRolesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MyRolesQuery, MyRolesQueryVariables> & ({ variables: MyRolesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MyRolesQuery, MyRolesQueryVariables>(MyRolesDocument, options);
      }
export function useMyRolesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MyRolesQuery, MyRolesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MyRolesQuery, MyRolesQueryVariables>(MyRolesDocument, options);
        }
// @ts-ignore
export function useMyRolesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MyRolesQuery, MyRolesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyRolesQuery, MyRolesQueryVariables>;
export function useMyRolesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyRolesQuery, MyRolesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyRolesQuery | undefined, MyRolesQueryVariables>;
export function useMyRolesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyRolesQuery, MyRolesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MyRolesQuery, MyRolesQueryVariables>(MyRolesDocument, options);
        }
export type MyRolesQueryHookResult = ReturnType<typeof useMyRolesQuery>;
export type MyRolesLazyQueryHookResult = ReturnType<typeof useMyRolesLazyQuery>;
export type MyRolesSuspenseQueryHookResult = ReturnType<typeof useMyRolesSuspenseQuery>;