// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SearchStoryQueryVariables = Exact<{
  eventId: string;
  text: string;
}>;


export type SearchStoryQuery = { searchStory: Array<{ __typename: 'StoryHit', title: string, label: string, excerpt: string, path: string }> };


export const SearchStoryDocument = gql`
    query SearchStory($eventId: ID!, $text: String!) {
  searchStory(eventId: $eventId, text: $text) {
    title
    label
    excerpt
    path
  }
}
    `;

/**
 * __useSearchStoryQuery__
 *
 * To run a query within a React component, call `useSearchStoryQuery` and pass it any options that fit your needs.
 * When your component renders, `useSearchStoryQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSearchStoryQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      text: // value for 'text'
 *   },
 * });
 */
export function useSearchStoryQuery(baseOptions: ApolloReactHooks.QueryHookOptions<SearchStoryQuery, SearchStoryQueryVariables> & ({ variables: SearchStoryQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SearchStoryQuery, SearchStoryQueryVariables>(SearchStoryDocument, options);
      }
export function useSearchStoryLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SearchStoryQuery, SearchStoryQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SearchStoryQuery, SearchStoryQueryVariables>(SearchStoryDocument, options);
        }
// @ts-ignore
export function useSearchStorySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SearchStoryQuery, SearchStoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SearchStoryQuery, SearchStoryQueryVariables>;
export function useSearchStorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SearchStoryQuery, SearchStoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SearchStoryQuery | undefined, SearchStoryQueryVariables>;
export function useSearchStorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SearchStoryQuery, SearchStoryQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SearchStoryQuery, SearchStoryQueryVariables>(SearchStoryDocument, options);
        }
export type SearchStoryQueryHookResult = ReturnType<typeof useSearchStoryQuery>;
export type SearchStoryLazyQueryHookResult = ReturnType<typeof useSearchStoryLazyQuery>;
export type SearchStorySuspenseQueryHookResult = ReturnType<typeof useSearchStorySuspenseQuery>;