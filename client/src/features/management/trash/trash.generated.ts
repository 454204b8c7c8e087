// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TrashedEventFragment = { __typename: 'DeletedEvent', id: string, title: string, restorableUntil: string, isArchived: boolean };

export type TrashQueryVariables = Exact<{ [key: string]: never; }>;


export type TrashQuery = { deletedEvents: Array<{ __typename: 'DeletedEvent', id: string, title: string, restorableUntil: string, isArchived: boolean }> };

export type RestoreEventMutationVariables = Exact<{
  id: string;
}>;


export type RestoreEventMutation = { restoreEvent: { __typename: 'Event', id: string } };

export const TrashedEventFragmentDoc = gql`
    fragment TrashedEvent on DeletedEvent {
  id
  title
  restorableUntil
  isArchived
}
    `;
export const TrashDocument = gql`
    query Trash {
  deletedEvents {
    ...TrashedEvent
  }
}
    ${TrashedEventFragmentDoc}`;

/**
 * __useTrashQuery__
 *
 * To run a query within a React component, call `useTrashQuery` and pass it any options that fit your needs.
 * When your component renders, `useTrashQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTrashQuery({
 *   variables: {
 *   },
 * });
 */
export function useTrashQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<TrashQuery, TrashQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TrashQuery, TrashQueryVariables>(TrashDocument, options);
      }
export function useTrashLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TrashQuery, TrashQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TrashQuery, TrashQueryVariables>(TrashDocument, options);
        }
// @ts-ignore
export function useTrashSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TrashQuery, TrashQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TrashQuery, TrashQueryVariables>;
export function useTrashSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TrashQuery, TrashQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TrashQuery | undefined, TrashQueryVariables>;
export function useTrashSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TrashQuery, TrashQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TrashQuery, TrashQueryVariables>(TrashDocument, options);
        }
export type TrashQueryHookResult = ReturnType<typeof useTrashQuery>;
export type TrashLazyQueryHookResult = ReturnType<typeof useTrashLazyQuery>;
export type TrashSuspenseQueryHookResult = ReturnType<typeof useTrashSuspenseQuery>;
export const RestoreEventDocument = gql`
    mutation RestoreEvent($id: ID!) {
  restoreEvent(id: $id) {
    id
  }
}
    `;

/**
 * __useRestoreEventMutation__
 *
 * To run a mutation, you first call `useRestoreEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreEventMutation, { data, loading, error }] = useRestoreEventMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreEventMutation, RestoreEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreEventMutation, RestoreEventMutationVariables>(RestoreEventDocument, options);
      }
export type RestoreEventMutationHookResult = ReturnType<typeof useRestoreEventMutation>;