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
export type MessageAnalyticsQueryVariables = Exact<{
  eventId?: string | null | undefined;
  days: number;
}>;


export type MessageAnalyticsQuery = { communicationStats: { __typename: 'CommunicationStats', messageCount: number, smsSegments: number, tally: { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } }, days: Array<{ __typename: 'CommunicationDay', day: string, recipients: number, read: number }> } };

export type MessageScoreFragment = { __typename: 'Communication', id: string, sentAt: string | null, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, tally: { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } }, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null };

export type MessageScoresQueryVariables = Exact<{
  eventId?: string | null | undefined;
  page: number;
  limit: number;
}>;


export type MessageScoresQuery = { communications: { __typename: 'CommunicationPage', total: number, items: Array<{ __typename: 'Communication', id: string, sentAt: string | null, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, tally: { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } }, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null }> } };

export const MessageScoreFragmentDoc = gql`
    fragment MessageScore on Communication {
  id
  sentAt
  tally {
    ...Tally
  }
  ...MessageHeading
}
    `;
export const MessageAnalyticsDocument = gql`
    query MessageAnalytics($eventId: ID, $days: Int!) {
  communicationStats(eventId: $eventId, days: $days) {
    messageCount
    smsSegments
    tally {
      ...Tally
    }
    days {
      day
      recipients
      read
    }
  }
}
    ${TallyFragmentDoc}`;

/**
 * __useMessageAnalyticsQuery__
 *
 * To run a query within a React component, call `useMessageAnalyticsQuery` and pass it any options that fit your needs.
 * When your component renders, `useMessageAnalyticsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMessageAnalyticsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      days: // value for 'days'
 *   },
 * });
 */
export function useMessageAnalyticsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MessageAnalyticsQuery, MessageAnalyticsQueryVariables> & ({ variables: MessageAnalyticsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MessageAnalyticsQuery, MessageAnalyticsQueryVariables>(MessageAnalyticsDocument, options);
      }
export function useMessageAnalyticsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MessageAnalyticsQuery, MessageAnalyticsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MessageAnalyticsQuery, MessageAnalyticsQueryVariables>(MessageAnalyticsDocument, options);
        }
// @ts-ignore
export function useMessageAnalyticsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MessageAnalyticsQuery, MessageAnalyticsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageAnalyticsQuery, MessageAnalyticsQueryVariables>;
export function useMessageAnalyticsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageAnalyticsQuery, MessageAnalyticsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageAnalyticsQuery | undefined, MessageAnalyticsQueryVariables>;
export function useMessageAnalyticsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageAnalyticsQuery, MessageAnalyticsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MessageAnalyticsQuery, MessageAnalyticsQueryVariables>(MessageAnalyticsDocument, options);
        }
export type MessageAnalyticsQueryHookResult = ReturnType<typeof useMessageAnalyticsQuery>;
export type MessageAnalyticsLazyQueryHookResult = ReturnType<typeof useMessageAnalyticsLazyQuery>;
export type MessageAnalyticsSuspenseQueryHookResult = ReturnType<typeof useMessageAnalyticsSuspenseQuery>;
export const MessageScoresDocument = gql`
    query MessageScores($eventId: ID, $page: Int!, $limit: Int!) {
  communications(eventId: $eventId, page: $page, limit: $limit) {
    total
    items {
      ...MessageScore
    }
  }
}
    ${MessageScoreFragmentDoc}
${TallyFragmentDoc}
${MessageHeadingFragmentDoc}
${MessageAudienceFragmentDoc}`;

/**
 * __useMessageScoresQuery__
 *
 * To run a query within a React component, call `useMessageScoresQuery` and pass it any options that fit your needs.
 * When your component renders, `useMessageScoresQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMessageScoresQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useMessageScoresQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MessageScoresQuery, MessageScoresQueryVariables> & ({ variables: MessageScoresQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MessageScoresQuery, MessageScoresQueryVariables>(MessageScoresDocument, options);
      }
export function useMessageScoresLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MessageScoresQuery, MessageScoresQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MessageScoresQuery, MessageScoresQueryVariables>(MessageScoresDocument, options);
        }
// @ts-ignore
export function useMessageScoresSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MessageScoresQuery, MessageScoresQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageScoresQuery, MessageScoresQueryVariables>;
export function useMessageScoresSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageScoresQuery, MessageScoresQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageScoresQuery | undefined, MessageScoresQueryVariables>;
export function useMessageScoresSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageScoresQuery, MessageScoresQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MessageScoresQuery, MessageScoresQueryVariables>(MessageScoresDocument, options);
        }
export type MessageScoresQueryHookResult = ReturnType<typeof useMessageScoresQuery>;
export type MessageScoresLazyQueryHookResult = ReturnType<typeof useMessageScoresLazyQuery>;
export type MessageScoresSuspenseQueryHookResult = ReturnType<typeof useMessageScoresSuspenseQuery>;