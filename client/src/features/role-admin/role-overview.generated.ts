// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RoleOverviewQueryVariables = Exact<{ [key: string]: never; }>;


export type RoleOverviewQuery = { roleOverview: { __typename: 'RoleOverview', activeUsers: number, newUsersThisMonth: number, growthPercent: number | null, activePermissions: number, pendingRequests: number, contextualRoles: number } };


export const RoleOverviewDocument = gql`
    query RoleOverview {
  roleOverview {
    activeUsers
    newUsersThisMonth
    growthPercent
    activePermissions
    pendingRequests
    contextualRoles
  }
}
    `;

/**
 * __useRoleOverviewQuery__
 *
 * To run a query within a React component, call `useRoleOverviewQuery` and pass it any options that fit your needs.
 * When your component renders, `useRoleOverviewQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRoleOverviewQuery({
 *   variables: {
 *   },
 * });
 */
export function useRoleOverviewQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<RoleOverviewQuery, RoleOverviewQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RoleOverviewQuery, RoleOverviewQueryVariables>(RoleOverviewDocument, options);
      }
export function useRoleOverviewLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RoleOverviewQuery, RoleOverviewQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RoleOverviewQuery, RoleOverviewQueryVariables>(RoleOverviewDocument, options);
        }
// @ts-ignore
export function useRoleOverviewSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RoleOverviewQuery, RoleOverviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RoleOverviewQuery, RoleOverviewQueryVariables>;
export function useRoleOverviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RoleOverviewQuery, RoleOverviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RoleOverviewQuery | undefined, RoleOverviewQueryVariables>;
export function useRoleOverviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RoleOverviewQuery, RoleOverviewQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RoleOverviewQuery, RoleOverviewQueryVariables>(RoleOverviewDocument, options);
        }
export type RoleOverviewQueryHookResult = ReturnType<typeof useRoleOverviewQuery>;
export type RoleOverviewLazyQueryHookResult = ReturnType<typeof useRoleOverviewLazyQuery>;
export type RoleOverviewSuspenseQueryHookResult = ReturnType<typeof useRoleOverviewSuspenseQuery>;