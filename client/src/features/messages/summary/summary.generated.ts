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
export type TallyFragment = { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } };

export type MessageAudienceFragment = { __typename: 'Communication', id: string, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null };

export type MessageHeadingFragment = { __typename: 'Communication', id: string, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null };

export type SegmentNamesQueryVariables = Exact<{
  eventId: string;
}>;


export type SegmentNamesQuery = { segmentOptions: { __typename: 'SegmentOptions', flags: Array<Types.SegmentFlag>, tiers: Array<{ __typename: 'SegmentOption', id: string, name: string }>, factions: Array<{ __typename: 'SegmentOption', id: string, name: string }>, requirements: Array<{ __typename: 'SegmentOption', id: string, name: string }> } };

export type MessageTimingFragment = { __typename: 'Communication', id: string, status: Types.CommunicationStatus, dueAt: string | null, sentAt: string | null, skipReason: string | null, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null };

export const TallyFragmentDoc = gql`
    fragment Tally on DeliveryTally {
  recipients
  read
  mail {
    queued
    accepted
    failed
  }
  sms {
    queued
    accepted
    failed
  }
}
    `;
export const MessageAudienceFragmentDoc = gql`
    fragment MessageAudience on Communication {
  id
  kind
  recipientType
  includesTeam
  segment {
    statuses
    tierIds
    factionIds
    requirementIds
    flags
  }
}
    `;
export const MessageHeadingFragmentDoc = gql`
    fragment MessageHeading on Communication {
  id
  status
  subject
  isUrgent
  ...MessageAudience
}
    `;
export const MessageTimingFragmentDoc = gql`
    fragment MessageTiming on Communication {
  id
  status
  dueAt
  sentAt
  skipReason
  schedule {
    at
    daysBefore
    time
  }
}
    `;
export const SegmentNamesDocument = gql`
    query SegmentNames($eventId: ID!) {
  segmentOptions(eventId: $eventId) {
    tiers {
      id
      name
    }
    factions {
      id
      name
    }
    requirements {
      id
      name
    }
    flags
  }
}
    `;

/**
 * __useSegmentNamesQuery__
 *
 * To run a query within a React component, call `useSegmentNamesQuery` and pass it any options that fit your needs.
 * When your component renders, `useSegmentNamesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSegmentNamesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useSegmentNamesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<SegmentNamesQuery, SegmentNamesQueryVariables> & ({ variables: SegmentNamesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SegmentNamesQuery, SegmentNamesQueryVariables>(SegmentNamesDocument, options);
      }
export function useSegmentNamesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SegmentNamesQuery, SegmentNamesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SegmentNamesQuery, SegmentNamesQueryVariables>(SegmentNamesDocument, options);
        }
// @ts-ignore
export function useSegmentNamesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SegmentNamesQuery, SegmentNamesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SegmentNamesQuery, SegmentNamesQueryVariables>;
export function useSegmentNamesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SegmentNamesQuery, SegmentNamesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SegmentNamesQuery | undefined, SegmentNamesQueryVariables>;
export function useSegmentNamesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SegmentNamesQuery, SegmentNamesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SegmentNamesQuery, SegmentNamesQueryVariables>(SegmentNamesDocument, options);
        }
export type SegmentNamesQueryHookResult = ReturnType<typeof useSegmentNamesQuery>;
export type SegmentNamesLazyQueryHookResult = ReturnType<typeof useSegmentNamesLazyQuery>;
export type SegmentNamesSuspenseQueryHookResult = ReturnType<typeof useSegmentNamesSuspenseQuery>;