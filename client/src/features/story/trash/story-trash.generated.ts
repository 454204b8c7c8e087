// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type StoryTrashQueryVariables = Exact<{
  eventId: string;
}>;


export type StoryTrashQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean } } | null, storyTrash: Array<{ __typename: 'DeletedStoryItem', id: string, label: string, name: string, deletedAt: string }> };

export type RestoreFromTrashMutationVariables = Exact<{
  eventId: string;
  id: string;
}>;


export type RestoreFromTrashMutation = { restoreStoryItem: { __typename: 'Event', id: string } };


export const StoryTrashDocument = gql`
    query StoryTrash($eventId: ID!) {
  event(id: $eventId) {
    id
    viewerCan {
      writeStory
    }
  }
  storyTrash(eventId: $eventId) {
    id
    label
    name
    deletedAt
  }
}
    `;

/**
 * __useStoryTrashQuery__
 *
 * To run a query within a React component, call `useStoryTrashQuery` and pass it any options that fit your needs.
 * When your component renders, `useStoryTrashQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useStoryTrashQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useStoryTrashQuery(baseOptions: ApolloReactHooks.QueryHookOptions<StoryTrashQuery, StoryTrashQueryVariables> & ({ variables: StoryTrashQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<StoryTrashQuery, StoryTrashQueryVariables>(StoryTrashDocument, options);
      }
export function useStoryTrashLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<StoryTrashQuery, StoryTrashQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<StoryTrashQuery, StoryTrashQueryVariables>(StoryTrashDocument, options);
        }
// @ts-ignore
export function useStoryTrashSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<StoryTrashQuery, StoryTrashQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StoryTrashQuery, StoryTrashQueryVariables>;
export function useStoryTrashSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StoryTrashQuery, StoryTrashQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StoryTrashQuery | undefined, StoryTrashQueryVariables>;
export function useStoryTrashSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StoryTrashQuery, StoryTrashQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<StoryTrashQuery, StoryTrashQueryVariables>(StoryTrashDocument, options);
        }
export type StoryTrashQueryHookResult = ReturnType<typeof useStoryTrashQuery>;
export type StoryTrashLazyQueryHookResult = ReturnType<typeof useStoryTrashLazyQuery>;
export type StoryTrashSuspenseQueryHookResult = ReturnType<typeof useStoryTrashSuspenseQuery>;
export const RestoreFromTrashDocument = gql`
    mutation RestoreFromTrash($eventId: ID!, $id: ID!) {
  restoreStoryItem(eventId: $eventId, id: $id) {
    id
  }
}
    `;

/**
 * __useRestoreFromTrashMutation__
 *
 * To run a mutation, you first call `useRestoreFromTrashMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreFromTrashMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreFromTrashMutation, { data, loading, error }] = useRestoreFromTrashMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreFromTrashMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreFromTrashMutation, RestoreFromTrashMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreFromTrashMutation, RestoreFromTrashMutationVariables>(RestoreFromTrashDocument, options);
      }
export type RestoreFromTrashMutationHookResult = ReturnType<typeof useRestoreFromTrashMutation>;