// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { EventCardFragmentDoc } from './event-card.generated';
import { EventFactsFragmentDoc } from '../event-facts.generated';
import { EventStatusBadgeFragmentDoc } from '../event-status-badge.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventListQueryVariables = Exact<{
  filter: Types.EventFilter;
  page: number;
  limit: number;
}>;


export type EventListQuery = { events: { __typename: 'EventPage', total: number, items: Array<{ __typename: 'Event', id: string, title: string, description: string | null, coverThumbnailUrl: string | null, priceCents: number, highestPriceCents: number | null, visibility: Types.Visibility, difficulty: Types.Level, tags: Array<string>, eventDate: string | null, timeZone: string, location: string | null, currentParticipants: number, maxParticipants: number, reservedSeats: number, displayStatus: Types.EventDisplayStatus, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null } | null }> } };


export const EventListDocument = gql`
    query EventList($filter: EventFilter!, $page: Int!, $limit: Int!) {
  events(filter: $filter, page: $page, limit: $limit) {
    total
    items {
      ...EventCard
    }
  }
}
    ${EventCardFragmentDoc}
${EventFactsFragmentDoc}
${EventStatusBadgeFragmentDoc}`;

/**
 * __useEventListQuery__
 *
 * To run a query within a React component, call `useEventListQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventListQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventListQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useEventListQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EventListQuery, EventListQueryVariables> & ({ variables: EventListQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventListQuery, EventListQueryVariables>(EventListDocument, options);
      }
export function useEventListLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventListQuery, EventListQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventListQuery, EventListQueryVariables>(EventListDocument, options);
        }
// @ts-ignore
export function useEventListSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventListQuery, EventListQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventListQuery, EventListQueryVariables>;
export function useEventListSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventListQuery, EventListQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventListQuery | undefined, EventListQueryVariables>;
export function useEventListSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventListQuery, EventListQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventListQuery, EventListQueryVariables>(EventListDocument, options);
        }
export type EventListQueryHookResult = ReturnType<typeof useEventListQuery>;
export type EventListLazyQueryHookResult = ReturnType<typeof useEventListLazyQuery>;
export type EventListSuspenseQueryHookResult = ReturnType<typeof useEventListSuspenseQuery>;