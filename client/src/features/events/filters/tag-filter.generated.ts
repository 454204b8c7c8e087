// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventTagsQueryVariables = Exact<{ [key: string]: never; }>;


export type EventTagsQuery = { eventTags: Array<string> };


export const EventTagsDocument = gql`
    query EventTags {
  eventTags
}
    `;

/**
 * __useEventTagsQuery__
 *
 * To run a query within a React component, call `useEventTagsQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventTagsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventTagsQuery({
 *   variables: {
 *   },
 * });
 */
export function useEventTagsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<EventTagsQuery, EventTagsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventTagsQuery, EventTagsQueryVariables>(EventTagsDocument, options);
      }
export function useEventTagsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventTagsQuery, EventTagsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventTagsQuery, EventTagsQueryVariables>(EventTagsDocument, options);
        }
// @ts-ignore
export function useEventTagsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventTagsQuery, EventTagsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventTagsQuery, EventTagsQueryVariables>;
export function useEventTagsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventTagsQuery, EventTagsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventTagsQuery | undefined, EventTagsQueryVariables>;
export function useEventTagsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventTagsQuery, EventTagsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventTagsQuery, EventTagsQueryVariables>(EventTagsDocument, options);
        }
export type EventTagsQueryHookResult = ReturnType<typeof useEventTagsQuery>;
export type EventTagsLazyQueryHookResult = ReturnType<typeof useEventTagsLazyQuery>;
export type EventTagsSuspenseQueryHookResult = ReturnType<typeof useEventTagsSuspenseQuery>;