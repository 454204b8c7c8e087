// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { RateEventCardFragmentDoc } from './rate-event-card.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PlayedEventFragment = { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, displayStatus: Types.EventDisplayStatus, viewerCanRate: boolean, myRating: { __typename: 'Rating', id: string, score: number, review: string | null } | null };

export type PlayedEventsQueryVariables = Exact<{
  page: number;
  limit: number;
}>;


export type PlayedEventsQuery = { events: { __typename: 'EventPage', total: number, items: Array<{ __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, displayStatus: Types.EventDisplayStatus, viewerCanRate: boolean, myRating: { __typename: 'Rating', id: string, score: number, review: string | null } | null }> } };

export type RateEventMutationVariables = Exact<{
  eventId: string;
  input: Types.RateEventInput;
}>;


export type RateEventMutation = { rateEvent: { __typename: 'Event', averageRating: number | null, ratingCount: number, id: string, title: string, viewerCanRate: boolean, myRating: { __typename: 'Rating', id: string, score: number, review: string | null } | null } };

export const PlayedEventFragmentDoc = gql`
    fragment PlayedEvent on Event {
  id
  title
  eventDate
  timeZone
  displayStatus
  ...RateEventCard
}
    `;
export const PlayedEventsDocument = gql`
    query PlayedEvents($page: Int!, $limit: Int!) {
  events(
    filter: {involvement: REGISTERED, period: PAST}
    page: $page
    limit: $limit
  ) {
    total
    items {
      ...PlayedEvent
    }
  }
}
    ${PlayedEventFragmentDoc}
${RateEventCardFragmentDoc}`;

/**
 * __usePlayedEventsQuery__
 *
 * To run a query within a React component, call `usePlayedEventsQuery` and pass it any options that fit your needs.
 * When your component renders, `usePlayedEventsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePlayedEventsQuery({
 *   variables: {
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function usePlayedEventsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PlayedEventsQuery, PlayedEventsQueryVariables> & ({ variables: PlayedEventsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PlayedEventsQuery, PlayedEventsQueryVariables>(PlayedEventsDocument, options);
      }
export function usePlayedEventsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PlayedEventsQuery, PlayedEventsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PlayedEventsQuery, PlayedEventsQueryVariables>(PlayedEventsDocument, options);
        }
// @ts-ignore
export function usePlayedEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PlayedEventsQuery, PlayedEventsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlayedEventsQuery, PlayedEventsQueryVariables>;
export function usePlayedEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlayedEventsQuery, PlayedEventsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlayedEventsQuery | undefined, PlayedEventsQueryVariables>;
export function usePlayedEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlayedEventsQuery, PlayedEventsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PlayedEventsQuery, PlayedEventsQueryVariables>(PlayedEventsDocument, options);
        }
export type PlayedEventsQueryHookResult = ReturnType<typeof usePlayedEventsQuery>;
export type PlayedEventsLazyQueryHookResult = ReturnType<typeof usePlayedEventsLazyQuery>;
export type PlayedEventsSuspenseQueryHookResult = ReturnType<typeof usePlayedEventsSuspenseQuery>;
export const RateEventDocument = gql`
    mutation RateEvent($eventId: ID!, $input: RateEventInput!) {
  rateEvent(eventId: $eventId, input: $input) {
    ...RateEventCard
    averageRating
    ratingCount
  }
}
    ${RateEventCardFragmentDoc}`;

/**
 * __useRateEventMutation__
 *
 * To run a mutation, you first call `useRateEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRateEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [rateEventMutation, { data, loading, error }] = useRateEventMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useRateEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RateEventMutation, RateEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RateEventMutation, RateEventMutationVariables>(RateEventDocument, options);
      }
export type RateEventMutationHookResult = ReturnType<typeof useRateEventMutation>;