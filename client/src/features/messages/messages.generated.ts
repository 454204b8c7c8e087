// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { MessageCardFragmentDoc } from './message-card.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type MessagesQueryVariables = Exact<{
  eventId: string;
}>;


export type MessagesQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, communications: Array<{ __typename: 'Communication', id: string, subject: string, content: string, recipientType: Types.RecipientType, recipientCount: number, isUrgent: boolean, createdAt: string, sender: { __typename: 'User', id: string, displayName: string } }> | null } | null };


export const MessagesDocument = gql`
    query Messages($eventId: ID!) {
  event(id: $eventId) {
    id
    viewerCan {
      sendMessages
    }
    communications {
      ...MessageCard
    }
  }
}
    ${MessageCardFragmentDoc}`;

/**
 * __useMessagesQuery__
 *
 * To run a query within a React component, call `useMessagesQuery` and pass it any options that fit your needs.
 * When your component renders, `useMessagesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMessagesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useMessagesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MessagesQuery, MessagesQueryVariables> & ({ variables: MessagesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MessagesQuery, MessagesQueryVariables>(MessagesDocument, options);
      }
export function useMessagesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MessagesQuery, MessagesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MessagesQuery, MessagesQueryVariables>(MessagesDocument, options);
        }
// @ts-ignore
export function useMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MessagesQuery, MessagesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessagesQuery, MessagesQueryVariables>;
export function useMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessagesQuery, MessagesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessagesQuery | undefined, MessagesQueryVariables>;
export function useMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessagesQuery, MessagesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MessagesQuery, MessagesQueryVariables>(MessagesDocument, options);
        }
export type MessagesQueryHookResult = ReturnType<typeof useMessagesQuery>;
export type MessagesLazyQueryHookResult = ReturnType<typeof useMessagesLazyQuery>;
export type MessagesSuspenseQueryHookResult = ReturnType<typeof useMessagesSuspenseQuery>;