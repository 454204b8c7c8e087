// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { FiguresFragmentDoc } from '../../features/dashboard/figures.generated';
import { TasksFragmentDoc } from '../../features/dashboard/tasks.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PlayerDashboardPageQueryVariables = Exact<{ [key: string]: never; }>;


export type PlayerDashboardPageQuery = { me: { __typename: 'User', id: string, email: string | null } | null, playerDashboard: { __typename: 'PlayerDashboard', upcomingEventCount: number, pastEventCount: number, contactCount: number, averageRating: number | null, tasks: Array<{ __typename: 'Task', kind: Types.TaskKind, label: string, path: string }> } };


export const PlayerDashboardPageDocument = gql`
    query PlayerDashboardPage {
  me {
    id
    email
  }
  playerDashboard {
    ...Figures
    ...Tasks
  }
}
    ${FiguresFragmentDoc}
${TasksFragmentDoc}`;

/**
 * __usePlayerDashboardPageQuery__
 *
 * To run a query within a React component, call `usePlayerDashboardPageQuery` and pass it any options that fit your needs.
 * When your component renders, `usePlayerDashboardPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePlayerDashboardPageQuery({
 *   variables: {
 *   },
 * });
 */
export function usePlayerDashboardPageQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<PlayerDashboardPageQuery, PlayerDashboardPageQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PlayerDashboardPageQuery, PlayerDashboardPageQueryVariables>(PlayerDashboardPageDocument, options);
      }
export function usePlayerDashboardPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PlayerDashboardPageQuery, PlayerDashboardPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PlayerDashboardPageQuery, PlayerDashboardPageQueryVariables>(PlayerDashboardPageDocument, options);
        }
// @ts-ignore
export function usePlayerDashboardPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PlayerDashboardPageQuery, PlayerDashboardPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlayerDashboardPageQuery, PlayerDashboardPageQueryVariables>;
export function usePlayerDashboardPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlayerDashboardPageQuery, PlayerDashboardPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlayerDashboardPageQuery | undefined, PlayerDashboardPageQueryVariables>;
export function usePlayerDashboardPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlayerDashboardPageQuery, PlayerDashboardPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PlayerDashboardPageQuery, PlayerDashboardPageQueryVariables>(PlayerDashboardPageDocument, options);
        }
export type PlayerDashboardPageQueryHookResult = ReturnType<typeof usePlayerDashboardPageQuery>;
export type PlayerDashboardPageLazyQueryHookResult = ReturnType<typeof usePlayerDashboardPageLazyQuery>;
export type PlayerDashboardPageSuspenseQueryHookResult = ReturnType<typeof usePlayerDashboardPageSuspenseQuery>;