// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { EventFactsFragmentDoc } from '../../features/events/event-facts.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TimelinePageQueryVariables = Exact<{
  id: string;
}>;


export type TimelinePageQuery = { event: { __typename: 'Event', id: string, title: string, revision: number, eventDate: string | null, timeZone: string, durationHours: number, secretsWouldSpoilViewer: boolean, location: string | null, currentParticipants: number, maxParticipants: number, reservedSeats: number, viewerCan: { __typename: 'EventAbilities', readStory: boolean } } | null };

export type TimelineScreenFragment = { __typename: 'Event', id: string, title: string, revision: number, eventDate: string | null, timeZone: string, durationHours: number, secretsWouldSpoilViewer: boolean, location: string | null, currentParticipants: number, maxParticipants: number, reservedSeats: number, viewerCan: { __typename: 'EventAbilities', readStory: boolean } };

export const TimelineScreenFragmentDoc = gql`
    fragment TimelineScreen on Event {
  id
  title
  revision
  eventDate
  timeZone
  durationHours
  secretsWouldSpoilViewer
  viewerCan {
    readStory
  }
  ...EventFacts
}
    `;
export const TimelinePageDocument = gql`
    query TimelinePage($id: ID!) {
  event(id: $id) {
    ...TimelineScreen
  }
}
    ${TimelineScreenFragmentDoc}
${EventFactsFragmentDoc}`;

/**
 * __useTimelinePageQuery__
 *
 * To run a query within a React component, call `useTimelinePageQuery` and pass it any options that fit your needs.
 * When your component renders, `useTimelinePageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTimelinePageQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useTimelinePageQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TimelinePageQuery, TimelinePageQueryVariables> & ({ variables: TimelinePageQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TimelinePageQuery, TimelinePageQueryVariables>(TimelinePageDocument, options);
      }
export function useTimelinePageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TimelinePageQuery, TimelinePageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TimelinePageQuery, TimelinePageQueryVariables>(TimelinePageDocument, options);
        }
// @ts-ignore
export function useTimelinePageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TimelinePageQuery, TimelinePageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TimelinePageQuery, TimelinePageQueryVariables>;
export function useTimelinePageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TimelinePageQuery, TimelinePageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TimelinePageQuery | undefined, TimelinePageQueryVariables>;
export function useTimelinePageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TimelinePageQuery, TimelinePageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TimelinePageQuery, TimelinePageQueryVariables>(TimelinePageDocument, options);
        }
export type TimelinePageQueryHookResult = ReturnType<typeof useTimelinePageQuery>;
export type TimelinePageLazyQueryHookResult = ReturnType<typeof useTimelinePageLazyQuery>;
export type TimelinePageSuspenseQueryHookResult = ReturnType<typeof useTimelinePageSuspenseQuery>;