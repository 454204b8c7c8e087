// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { MessageTimingFragmentDoc, MessageAudienceFragmentDoc, MessageHeadingFragmentDoc, TallyFragmentDoc } from '../summary/summary.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type MessageRecordFragment = { __typename: 'Communication', id: string, content: string, format: Types.MessageFormat, smsText: string | null, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, sender: { __typename: 'User', id: string, displayName: string }, tally: { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } }, viewerCan: { __typename: 'CommunicationAbilities', readDeliveries: boolean, retry: boolean }, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null };

export type MessageRecordQueryVariables = Exact<{
  id: string;
}>;


export type MessageRecordQuery = { communication: { __typename: 'Communication', id: string, content: string, format: Types.MessageFormat, smsText: string | null, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, sender: { __typename: 'User', id: string, displayName: string }, tally: { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } }, viewerCan: { __typename: 'CommunicationAbilities', readDeliveries: boolean, retry: boolean }, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null } };

export type DeliveryRowFragment = { __typename: 'Delivery', id: string, name: string, readAt: string | null, mail: { __typename: 'ChannelDelivery', status: Types.DeliveryStatus, reason: string | null }, sms: { __typename: 'ChannelDelivery', status: Types.DeliveryStatus, reason: string | null } | null };

export type DeliveriesQueryVariables = Exact<{
  id: string;
  filter?: Types.DeliveryFilter | null | undefined;
  search?: string | null | undefined;
  page: number;
  limit: number;
}>;


export type DeliveriesQuery = { deliveries: { __typename: 'DeliveryPage', total: number, items: Array<{ __typename: 'Delivery', id: string, name: string, readAt: string | null, mail: { __typename: 'ChannelDelivery', status: Types.DeliveryStatus, reason: string | null }, sms: { __typename: 'ChannelDelivery', status: Types.DeliveryStatus, reason: string | null } | null }> } };

export type RetryDeliveriesMutationVariables = Exact<{
  id: string;
}>;


export type RetryDeliveriesMutation = { retryDeliveries: { __typename: 'Communication', id: string, content: string, format: Types.MessageFormat, smsText: string | null, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, sender: { __typename: 'User', id: string, displayName: string }, tally: { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } }, viewerCan: { __typename: 'CommunicationAbilities', readDeliveries: boolean, retry: boolean }, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null } };

export const MessageRecordFragmentDoc = gql`
    fragment MessageRecord on Communication {
  id
  content
  format
  smsText
  sender {
    id
    displayName
  }
  tally {
    ...Tally
  }
  viewerCan {
    readDeliveries
    retry
  }
  ...MessageHeading
  ...MessageTiming
}
    `;
export const DeliveryRowFragmentDoc = gql`
    fragment DeliveryRow on Delivery {
  id
  name
  readAt
  mail {
    status
    reason
  }
  sms {
    status
    reason
  }
}
    `;
export const MessageRecordDocument = gql`
    query MessageRecord($id: ID!) {
  communication(id: $id) {
    ...MessageRecord
  }
}
    ${MessageRecordFragmentDoc}
${TallyFragmentDoc}
${MessageHeadingFragmentDoc}
${MessageAudienceFragmentDoc}
${MessageTimingFragmentDoc}`;

/**
 * __useMessageRecordQuery__
 *
 * To run a query within a React component, call `useMessageRecordQuery` and pass it any options that fit your needs.
 * When your component renders, `useMessageRecordQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMessageRecordQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useMessageRecordQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MessageRecordQuery, MessageRecordQueryVariables> & ({ variables: MessageRecordQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MessageRecordQuery, MessageRecordQueryVariables>(MessageRecordDocument, options);
      }
export function useMessageRecordLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MessageRecordQuery, MessageRecordQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MessageRecordQuery, MessageRecordQueryVariables>(MessageRecordDocument, options);
        }
// @ts-ignore
export function useMessageRecordSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MessageRecordQuery, MessageRecordQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageRecordQuery, MessageRecordQueryVariables>;
export function useMessageRecordSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageRecordQuery, MessageRecordQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageRecordQuery | undefined, MessageRecordQueryVariables>;
export function useMessageRecordSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageRecordQuery, MessageRecordQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MessageRecordQuery, MessageRecordQueryVariables>(MessageRecordDocument, options);
        }
export type MessageRecordQueryHookResult = ReturnType<typeof useMessageRecordQuery>;
export type MessageRecordLazyQueryHookResult = ReturnType<typeof useMessageRecordLazyQuery>;
export type MessageRecordSuspenseQueryHookResult = ReturnType<typeof useMessageRecordSuspenseQuery>;
export const DeliveriesDocument = gql`
    query Deliveries($id: ID!, $filter: DeliveryFilter, $search: String, $page: Int!, $limit: Int!) {
  deliveries(
    communicationId: $id
    filter: $filter
    search: $search
    page: $page
    limit: $limit
  ) {
    total
    items {
      ...DeliveryRow
    }
  }
}
    ${DeliveryRowFragmentDoc}`;

/**
 * __useDeliveriesQuery__
 *
 * To run a query within a React component, call `useDeliveriesQuery` and pass it any options that fit your needs.
 * When your component renders, `useDeliveriesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useDeliveriesQuery({
 *   variables: {
 *      id: // value for 'id'
 *      filter: // value for 'filter'
 *      search: // value for 'search'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useDeliveriesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<DeliveriesQuery, DeliveriesQueryVariables> & ({ variables: DeliveriesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<DeliveriesQuery, DeliveriesQueryVariables>(DeliveriesDocument, options);
      }
export function useDeliveriesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<DeliveriesQuery, DeliveriesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<DeliveriesQuery, DeliveriesQueryVariables>(DeliveriesDocument, options);
        }
// @ts-ignore
export function useDeliveriesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<DeliveriesQuery, DeliveriesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<DeliveriesQuery, DeliveriesQueryVariables>;
export function useDeliveriesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<DeliveriesQuery, DeliveriesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<DeliveriesQuery | undefined, DeliveriesQueryVariables>;
export function useDeliveriesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<DeliveriesQuery, DeliveriesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<DeliveriesQuery, DeliveriesQueryVariables>(DeliveriesDocument, options);
        }
export type DeliveriesQueryHookResult = ReturnType<typeof useDeliveriesQuery>;
export type DeliveriesLazyQueryHookResult = ReturnType<typeof useDeliveriesLazyQuery>;
export type DeliveriesSuspenseQueryHookResult = ReturnType<typeof useDeliveriesSuspenseQuery>;
export const RetryDeliveriesDocument = gql`
    mutation RetryDeliveries($id: ID!) {
  retryDeliveries(id: $id) {
    ...MessageRecord
  }
}
    ${MessageRecordFragmentDoc}
${TallyFragmentDoc}
${MessageHeadingFragmentDoc}
${MessageAudienceFragmentDoc}
${MessageTimingFragmentDoc}`;

/**
 * __useRetryDeliveriesMutation__
 *
 * To run a mutation, you first call `useRetryDeliveriesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRetryDeliveriesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [retryDeliveriesMutation, { data, loading, error }] = useRetryDeliveriesMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRetryDeliveriesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RetryDeliveriesMutation, RetryDeliveriesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RetryDeliveriesMutation, RetryDeliveriesMutationVariables>(RetryDeliveriesDocument, options);
      }
export type RetryDeliveriesMutationHookResult = ReturnType<typeof useRetryDeliveriesMutation>;