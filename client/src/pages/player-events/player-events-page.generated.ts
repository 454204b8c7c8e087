// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { FiguresFragmentDoc } from '../../features/dashboard/figures.generated';
import { EventCardFragmentDoc } from '../../features/events/list/event-card.generated';
import { EventFactsFragmentDoc } from '../../features/events/event-facts.generated';
import { EventStatusBadgeFragmentDoc } from '../../features/events/event-status-badge.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PlayerEventsPageQueryVariables = Exact<{ [key: string]: never; }>;


export type PlayerEventsPageQuery = { playerDashboard: { __typename: 'PlayerDashboard', upcomingEventCount: number, pastEventCount: number, contactCount: number, averageRating: number | null, recommendations: Array<{ __typename: 'Event', id: string, title: string, description: string | null, coverThumbnailUrl: string | null, priceCents: number, highestPriceCents: number | null, visibility: Types.Visibility, difficulty: Types.Level, tags: Array<string>, eventDate: string | null, timeZone: string, location: string | null, currentParticipants: number, maxParticipants: number, reservedSeats: number, displayStatus: Types.EventDisplayStatus, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null } | null }> }, myRoles: { __typename: 'RegistrationPage', total: number } };


export const PlayerEventsPageDocument = gql`
    query PlayerEventsPage {
  playerDashboard {
    ...Figures
    recommendations {
      ...EventCard
    }
  }
  myRoles(limit: 1) {
    total
  }
}
    ${FiguresFragmentDoc}
${EventCardFragmentDoc}
${EventFactsFragmentDoc}
${EventStatusBadgeFragmentDoc}`;

/**
 * __usePlayerEventsPageQuery__
 *
 * To run a query within a React component, call `usePlayerEventsPageQuery` and pass it any options that fit your needs.
 * When your component renders, `usePlayerEventsPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePlayerEventsPageQuery({
 *   variables: {
 *   },
 * });
 */
export function usePlayerEventsPageQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<PlayerEventsPageQuery, PlayerEventsPageQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PlayerEventsPageQuery, PlayerEventsPageQueryVariables>(PlayerEventsPageDocument, options);
      }
export function usePlayerEventsPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PlayerEventsPageQuery, PlayerEventsPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PlayerEventsPageQuery, PlayerEventsPageQueryVariables>(PlayerEventsPageDocument, options);
        }
// @ts-ignore
export function usePlayerEventsPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PlayerEventsPageQuery, PlayerEventsPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlayerEventsPageQuery, PlayerEventsPageQueryVariables>;
export function usePlayerEventsPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlayerEventsPageQuery, PlayerEventsPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlayerEventsPageQuery | undefined, PlayerEventsPageQueryVariables>;
export function usePlayerEventsPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlayerEventsPageQuery, PlayerEventsPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PlayerEventsPageQuery, PlayerEventsPageQueryVariables>(PlayerEventsPageDocument, options);
        }
export type PlayerEventsPageQueryHookResult = ReturnType<typeof usePlayerEventsPageQuery>;
export type PlayerEventsPageLazyQueryHookResult = ReturnType<typeof usePlayerEventsPageLazyQuery>;
export type PlayerEventsPageSuspenseQueryHookResult = ReturnType<typeof usePlayerEventsPageSuspenseQuery>;