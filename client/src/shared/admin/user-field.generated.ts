// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type UserChoicesQueryVariables = Exact<{
  filter?: Types.UserFilter | null | undefined;
}>;


export type UserChoicesQuery = { managedUsers: { __typename: 'ManagedUserPage', total: number, items: Array<{ __typename: 'ManagedUser', id: string, kind: Types.UserKind, user: { __typename: 'User', id: string, displayName: string, email: string | null } }> } };


export const UserChoicesDocument = gql`
    query UserChoices($filter: UserFilter) {
  managedUsers(filter: $filter, limit: 6) {
    total
    items {
      id
      kind
      user {
        id
        displayName
        email
      }
    }
  }
}
    `;

/**
 * __useUserChoicesQuery__
 *
 * To run a query within a React component, call `useUserChoicesQuery` and pass it any options that fit your needs.
 * When your component renders, `useUserChoicesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useUserChoicesQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *   },
 * });
 */
export function useUserChoicesQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<UserChoicesQuery, UserChoicesQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<UserChoicesQuery, UserChoicesQueryVariables>(UserChoicesDocument, options);
      }
export function useUserChoicesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<UserChoicesQuery, UserChoicesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<UserChoicesQuery, UserChoicesQueryVariables>(UserChoicesDocument, options);
        }
// @ts-ignore
export function useUserChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<UserChoicesQuery, UserChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UserChoicesQuery, UserChoicesQueryVariables>;
export function useUserChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UserChoicesQuery, UserChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UserChoicesQuery | undefined, UserChoicesQueryVariables>;
export function useUserChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UserChoicesQuery, UserChoicesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<UserChoicesQuery, UserChoicesQueryVariables>(UserChoicesDocument, options);
        }
export type UserChoicesQueryHookResult = ReturnType<typeof useUserChoicesQuery>;
export type UserChoicesLazyQueryHookResult = ReturnType<typeof useUserChoicesLazyQuery>;
export type UserChoicesSuspenseQueryHookResult = ReturnType<typeof useUserChoicesSuspenseQuery>;