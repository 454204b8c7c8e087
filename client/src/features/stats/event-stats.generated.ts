// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventStatsQueryVariables = Exact<{
  eventId: string;
}>;


export type EventStatsQuery = { event: { __typename: 'Event', id: string, currentParticipants: number, maxParticipants: number, participationRate: number | null, daysRemaining: number | null, averageRating: number | null, ratingCount: number, eventDate: string | null, timeZone: string, location: string | null, durationHours: number, displayStatus: Types.EventDisplayStatus, viewerCan: { __typename: 'EventAbilities', manageMoney: boolean }, registrationsByDay: Array<{ __typename: 'RegistrationDay', day: string, registered: number, cancelled: number, total: number }> | null, registrationsByStatus: Array<{ __typename: 'StatusCount', status: Types.RegistrationStatus, count: number }> | null, ratingsByScore: Array<{ __typename: 'ScoreCount', score: number, count: number }> | null } | null };

export type StatCardsFragment = { __typename: 'Event', id: string, currentParticipants: number, maxParticipants: number, participationRate: number | null, daysRemaining: number | null, averageRating: number | null, ratingCount: number };

export type StatsOverviewFragment = { __typename: 'Event', id: string, eventDate: string | null, timeZone: string, location: string | null, durationHours: number, displayStatus: Types.EventDisplayStatus, currentParticipants: number, maxParticipants: number, participationRate: number | null };

export type StatsChartsFragment = { __typename: 'Event', id: string, registrationsByDay: Array<{ __typename: 'RegistrationDay', day: string, registered: number, cancelled: number, total: number }> | null, registrationsByStatus: Array<{ __typename: 'StatusCount', status: Types.RegistrationStatus, count: number }> | null, ratingsByScore: Array<{ __typename: 'ScoreCount', score: number, count: number }> | null };

export type EventRevenueQueryVariables = Exact<{
  eventId: string;
}>;


export type EventRevenueQuery = { event: { __typename: 'Event', id: string, finances: { __typename: 'Finances', overdueCents: number, totals: { __typename: 'MoneyTotals', expectedCents: number, receivedCents: number, refundedCents: number, outstandingCents: number, toRefundCents: number } } | null } | null };

export const StatCardsFragmentDoc = gql`
    fragment StatCards on Event {
  id
  currentParticipants
  maxParticipants
  participationRate
  daysRemaining
  averageRating
  ratingCount
}
    `;
export const StatsOverviewFragmentDoc = gql`
    fragment StatsOverview on Event {
  id
  eventDate
  timeZone
  location
  durationHours
  displayStatus
  currentParticipants
  maxParticipants
  participationRate
}
    `;
export const StatsChartsFragmentDoc = gql`
    fragment StatsCharts on Event {
  id
  registrationsByDay {
    day
    registered
    cancelled
    total
  }
  registrationsByStatus {
    status
    count
  }
  ratingsByScore {
    score
    count
  }
}
    `;
export const EventStatsDocument = gql`
    query EventStats($eventId: ID!) {
  event(id: $eventId) {
    id
    viewerCan {
      manageMoney
    }
    ...StatCards
    ...StatsOverview
    ...StatsCharts
  }
}
    ${StatCardsFragmentDoc}
${StatsOverviewFragmentDoc}
${StatsChartsFragmentDoc}`;

/**
 * __useEventStatsQuery__
 *
 * To run a query within a React component, call `useEventStatsQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventStatsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventStatsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useEventStatsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EventStatsQuery, EventStatsQueryVariables> & ({ variables: EventStatsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventStatsQuery, EventStatsQueryVariables>(EventStatsDocument, options);
      }
export function useEventStatsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventStatsQuery, EventStatsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventStatsQuery, EventStatsQueryVariables>(EventStatsDocument, options);
        }
// @ts-ignore
export function useEventStatsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventStatsQuery, EventStatsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventStatsQuery, EventStatsQueryVariables>;
export function useEventStatsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventStatsQuery, EventStatsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventStatsQuery | undefined, EventStatsQueryVariables>;
export function useEventStatsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventStatsQuery, EventStatsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventStatsQuery, EventStatsQueryVariables>(EventStatsDocument, options);
        }
export type EventStatsQueryHookResult = ReturnType<typeof useEventStatsQuery>;
export type EventStatsLazyQueryHookResult = ReturnType<typeof useEventStatsLazyQuery>;
export type EventStatsSuspenseQueryHookResult = ReturnType<typeof useEventStatsSuspenseQuery>;
export const EventRevenueDocument = gql`
    query EventRevenue($eventId: ID!) {
  event(id: $eventId) {
    id
    finances {
      totals {
        expectedCents
        receivedCents
        refundedCents
        outstandingCents
        toRefundCents
      }
      overdueCents
    }
  }
}
    `;

/**
 * __useEventRevenueQuery__
 *
 * To run a query within a React component, call `useEventRevenueQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventRevenueQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventRevenueQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useEventRevenueQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EventRevenueQuery, EventRevenueQueryVariables> & ({ variables: EventRevenueQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventRevenueQuery, EventRevenueQueryVariables>(EventRevenueDocument, options);
      }
export function useEventRevenueLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventRevenueQuery, EventRevenueQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventRevenueQuery, EventRevenueQueryVariables>(EventRevenueDocument, options);
        }
// @ts-ignore
export function useEventRevenueSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventRevenueQuery, EventRevenueQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventRevenueQuery, EventRevenueQueryVariables>;
export function useEventRevenueSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventRevenueQuery, EventRevenueQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventRevenueQuery | undefined, EventRevenueQueryVariables>;
export function useEventRevenueSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventRevenueQuery, EventRevenueQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventRevenueQuery, EventRevenueQueryVariables>(EventRevenueDocument, options);
        }
export type EventRevenueQueryHookResult = ReturnType<typeof useEventRevenueQuery>;
export type EventRevenueLazyQueryHookResult = ReturnType<typeof useEventRevenueLazyQuery>;
export type EventRevenueSuspenseQueryHookResult = ReturnType<typeof useEventRevenueSuspenseQuery>;