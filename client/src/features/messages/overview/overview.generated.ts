// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { MessageAudienceFragmentDoc, MessageHeadingFragmentDoc, TallyFragmentDoc } from '../summary/summary.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SentMessageFragment = { __typename: 'Communication', id: string, content: string, format: Types.MessageFormat, sentAt: string | null, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, sender: { __typename: 'User', id: string, displayName: string }, tally: { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } }, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null };

export type MessageHistoryQueryVariables = Exact<{
  eventId?: string | null | undefined;
  search?: string | null | undefined;
  page: number;
  limit: number;
}>;


export type MessageHistoryQuery = { communications: { __typename: 'CommunicationPage', total: number, items: Array<{ __typename: 'Communication', id: string, content: string, format: Types.MessageFormat, sentAt: string | null, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, sender: { __typename: 'User', id: string, displayName: string }, tally: { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } }, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null }> } };

export type MessageFiguresQueryVariables = Exact<{
  eventId?: string | null | undefined;
  canManage: boolean;
}>;


export type MessageFiguresQuery = { sent: { __typename: 'CommunicationPage', total: number }, waiting: { __typename: 'CommunicationPage', total: number }, communicationStats?: { __typename: 'CommunicationStats', tally: { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } } } };

export const SentMessageFragmentDoc = gql`
    fragment SentMessage on Communication {
  id
  content
  format
  sentAt
  sender {
    id
    displayName
  }
  tally {
    ...Tally
  }
  ...MessageHeading
}
    `;
export const MessageHistoryDocument = gql`
    query MessageHistory($eventId: ID, $search: String, $page: Int!, $limit: Int!) {
  communications(eventId: $eventId, search: $search, page: $page, limit: $limit) {
    total
    items {
      ...SentMessage
    }
  }
}
    ${SentMessageFragmentDoc}
${TallyFragmentDoc}
${MessageHeadingFragmentDoc}
${MessageAudienceFragmentDoc}`;

/**
 * __useMessageHistoryQuery__
 *
 * To run a query within a React component, call `useMessageHistoryQuery` and pass it any options that fit your needs.
 * When your component renders, `useMessageHistoryQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMessageHistoryQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      search: // value for 'search'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useMessageHistoryQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MessageHistoryQuery, MessageHistoryQueryVariables> & ({ variables: MessageHistoryQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MessageHistoryQuery, MessageHistoryQueryVariables>(MessageHistoryDocument, options);
      }
export function useMessageHistoryLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MessageHistoryQuery, MessageHistoryQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MessageHistoryQuery, MessageHistoryQueryVariables>(MessageHistoryDocument, options);
        }
// @ts-ignore
export function useMessageHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MessageHistoryQuery, MessageHistoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageHistoryQuery, MessageHistoryQueryVariables>;
export function useMessageHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageHistoryQuery, MessageHistoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageHistoryQuery | undefined, MessageHistoryQueryVariables>;
export function useMessageHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageHistoryQuery, MessageHistoryQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MessageHistoryQuery, MessageHistoryQueryVariables>(MessageHistoryDocument, options);
        }
export type MessageHistoryQueryHookResult = ReturnType<typeof useMessageHistoryQuery>;
export type MessageHistoryLazyQueryHookResult = ReturnType<typeof useMessageHistoryLazyQuery>;
export type MessageHistorySuspenseQueryHookResult = ReturnType<typeof useMessageHistorySuspenseQuery>;
export const MessageFiguresDocument = gql`
    query MessageFigures($eventId: ID, $canManage: Boolean!) {
  sent: communications(eventId: $eventId, limit: 1) {
    total
  }
  waiting: communications(
    eventId: $eventId
    statuses: [SENDING, SCHEDULED]
    limit: 1
  ) {
    total
  }
  communicationStats(eventId: $eventId) @include(if: $canManage) {
    tally {
      ...Tally
    }
  }
}
    ${TallyFragmentDoc}`;

/**
 * __useMessageFiguresQuery__
 *
 * To run a query within a React component, call `useMessageFiguresQuery` and pass it any options that fit your needs.
 * When your component renders, `useMessageFiguresQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMessageFiguresQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      canManage: // value for 'canManage'
 *   },
 * });
 */
export function useMessageFiguresQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MessageFiguresQuery, MessageFiguresQueryVariables> & ({ variables: MessageFiguresQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MessageFiguresQuery, MessageFiguresQueryVariables>(MessageFiguresDocument, options);
      }
export function useMessageFiguresLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MessageFiguresQuery, MessageFiguresQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MessageFiguresQuery, MessageFiguresQueryVariables>(MessageFiguresDocument, options);
        }
// @ts-ignore
export function useMessageFiguresSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MessageFiguresQuery, MessageFiguresQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageFiguresQuery, MessageFiguresQueryVariables>;
export function useMessageFiguresSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageFiguresQuery, MessageFiguresQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageFiguresQuery | undefined, MessageFiguresQueryVariables>;
export function useMessageFiguresSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageFiguresQuery, MessageFiguresQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MessageFiguresQuery, MessageFiguresQueryVariables>(MessageFiguresDocument, options);
        }
export type MessageFiguresQueryHookResult = ReturnType<typeof useMessageFiguresQuery>;
export type MessageFiguresLazyQueryHookResult = ReturnType<typeof useMessageFiguresLazyQuery>;
export type MessageFiguresSuspenseQueryHookResult = ReturnType<typeof useMessageFiguresSuspenseQuery>;