// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type GameLogQueryVariables = Exact<{
  eventId: string;
  page: number;
  limit: number;
}>;


export type GameLogQuery = { gameLog: { __typename: 'GameLogPage', total: number, items: Array<{ __typename: 'GameLogEntry', id: string, kind: Types.GameLogKind, createdAt: string, text: string, viewerCanDelete: boolean, author: { __typename: 'User', id: string, displayName: string }, recipients: Array<{ __typename: 'GameLogRecipient', characterName: string, playerNames: Array<string> }> }> } };

export type LogEntryFragment = { __typename: 'GameLogEntry', id: string, kind: Types.GameLogKind, createdAt: string, text: string, viewerCanDelete: boolean, author: { __typename: 'User', id: string, displayName: string }, recipients: Array<{ __typename: 'GameLogRecipient', characterName: string, playerNames: Array<string> }> };

export type AddGameNoteMutationVariables = Exact<{
  eventId: string;
  text: string;
  id?: string | null | undefined;
}>;


export type AddGameNoteMutation = { addGameNote: { __typename: 'GameLogEntry', id: string } };

export type DeleteGameNoteMutationVariables = Exact<{
  id: string;
}>;


export type DeleteGameNoteMutation = { deleteGameNote: { __typename: 'Event', id: string } };

export const LogEntryFragmentDoc = gql`
    fragment LogEntry on GameLogEntry {
  id
  kind
  createdAt
  text
  viewerCanDelete
  author {
    id
    displayName
  }
  recipients {
    characterName
    playerNames
  }
}
    `;
export const GameLogDocument = gql`
    query GameLog($eventId: ID!, $page: Int!, $limit: Int!) {
  gameLog(eventId: $eventId, page: $page, limit: $limit) {
    total
    items {
      ...LogEntry
    }
  }
}
    ${LogEntryFragmentDoc}`;

/**
 * __useGameLogQuery__
 *
 * To run a query within a React component, call `useGameLogQuery` and pass it any options that fit your needs.
 * When your component renders, `useGameLogQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useGameLogQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useGameLogQuery(baseOptions: ApolloReactHooks.QueryHookOptions<GameLogQuery, GameLogQueryVariables> & ({ variables: GameLogQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<GameLogQuery, GameLogQueryVariables>(GameLogDocument, options);
      }
export function useGameLogLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<GameLogQuery, GameLogQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<GameLogQuery, GameLogQueryVariables>(GameLogDocument, options);
        }
// @ts-ignore
export function useGameLogSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<GameLogQuery, GameLogQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GameLogQuery, GameLogQueryVariables>;
export function useGameLogSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GameLogQuery, GameLogQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GameLogQuery | undefined, GameLogQueryVariables>;
export function useGameLogSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GameLogQuery, GameLogQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<GameLogQuery, GameLogQueryVariables>(GameLogDocument, options);
        }
export type GameLogQueryHookResult = ReturnType<typeof useGameLogQuery>;
export type GameLogLazyQueryHookResult = ReturnType<typeof useGameLogLazyQuery>;
export type GameLogSuspenseQueryHookResult = ReturnType<typeof useGameLogSuspenseQuery>;
export const AddGameNoteDocument = gql`
    mutation AddGameNote($eventId: ID!, $text: String!, $id: ID) {
  addGameNote(eventId: $eventId, text: $text, id: $id) {
    id
  }
}
    `;

/**
 * __useAddGameNoteMutation__
 *
 * To run a mutation, you first call `useAddGameNoteMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAddGameNoteMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [addGameNoteMutation, { data, loading, error }] = useAddGameNoteMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      text: // value for 'text'
 *      id: // value for 'id'
 *   },
 * });
 */
export function useAddGameNoteMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AddGameNoteMutation, AddGameNoteMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AddGameNoteMutation, AddGameNoteMutationVariables>(AddGameNoteDocument, options);
      }
export type AddGameNoteMutationHookResult = ReturnType<typeof useAddGameNoteMutation>;
export const DeleteGameNoteDocument = gql`
    mutation DeleteGameNote($id: ID!) {
  deleteGameNote(id: $id) {
    id
  }
}
    `;

/**
 * __useDeleteGameNoteMutation__
 *
 * To run a mutation, you first call `useDeleteGameNoteMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteGameNoteMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteGameNoteMutation, { data, loading, error }] = useDeleteGameNoteMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteGameNoteMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteGameNoteMutation, DeleteGameNoteMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteGameNoteMutation, DeleteGameNoteMutationVariables>(DeleteGameNoteDocument, options);
      }
export type DeleteGameNoteMutationHookResult = ReturnType<typeof useDeleteGameNoteMutation>;