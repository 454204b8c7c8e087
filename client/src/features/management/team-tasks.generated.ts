// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TeamTasksQueryVariables = Exact<{
  eventId: string;
}>;


export type TeamTasksQuery = { teamTasks: Array<{ __typename: 'TeamTask', label: string, path: string }> };


export const TeamTasksDocument = gql`
    query TeamTasks($eventId: ID!) {
  teamTasks(eventId: $eventId) {
    label
    path
  }
}
    `;

/**
 * __useTeamTasksQuery__
 *
 * To run a query within a React component, call `useTeamTasksQuery` and pass it any options that fit your needs.
 * When your component renders, `useTeamTasksQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTeamTasksQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useTeamTasksQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TeamTasksQuery, TeamTasksQueryVariables> & ({ variables: TeamTasksQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TeamTasksQuery, TeamTasksQueryVariables>(TeamTasksDocument, options);
      }
export function useTeamTasksLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TeamTasksQuery, TeamTasksQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TeamTasksQuery, TeamTasksQueryVariables>(TeamTasksDocument, options);
        }
// @ts-ignore
export function useTeamTasksSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TeamTasksQuery, TeamTasksQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamTasksQuery, TeamTasksQueryVariables>;
export function useTeamTasksSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamTasksQuery, TeamTasksQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamTasksQuery | undefined, TeamTasksQueryVariables>;
export function useTeamTasksSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamTasksQuery, TeamTasksQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TeamTasksQuery, TeamTasksQueryVariables>(TeamTasksDocument, options);
        }
export type TeamTasksQueryHookResult = ReturnType<typeof useTeamTasksQuery>;
export type TeamTasksLazyQueryHookResult = ReturnType<typeof useTeamTasksLazyQuery>;
export type TeamTasksSuspenseQueryHookResult = ReturnType<typeof useTeamTasksSuspenseQuery>;