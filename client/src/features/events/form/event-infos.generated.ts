// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { EventFormFragmentDoc } from './event-form.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventInfosQueryVariables = Exact<{
  id: string;
}>;


export type EventInfosQuery = { event: { __typename: 'Event', id: string, version: number, title: string, theme: string | null, description: string | null, eventDate: string | null, timeZone: string, durationHours: number, location: string | null, maxParticipants: number, minParticipants: number, priceCents: number, highestPriceCents: number | null, registrationDeadline: string | null, freeCancellationHours: number, cancellationPolicy: string | null, difficulty: Types.Level, tags: Array<string>, specialRequirements: string | null, equipmentProvided: string | null, visibility: Types.Visibility, status: Types.EventStatus, currentParticipants: number, reservedSeats: number, viewerCan: { __typename: 'EventAbilities', edit: boolean, manageRegistrations: boolean, own: boolean } } | null };


export const EventInfosDocument = gql`
    query EventInfos($id: ID!) {
  event(id: $id) {
    ...EventForm
  }
}
    ${EventFormFragmentDoc}`;

/**
 * __useEventInfosQuery__
 *
 * To run a query within a React component, call `useEventInfosQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventInfosQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventInfosQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useEventInfosQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EventInfosQuery, EventInfosQueryVariables> & ({ variables: EventInfosQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventInfosQuery, EventInfosQueryVariables>(EventInfosDocument, options);
      }
export function useEventInfosLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventInfosQuery, EventInfosQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventInfosQuery, EventInfosQueryVariables>(EventInfosDocument, options);
        }
// @ts-ignore
export function useEventInfosSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventInfosQuery, EventInfosQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventInfosQuery, EventInfosQueryVariables>;
export function useEventInfosSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventInfosQuery, EventInfosQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventInfosQuery | undefined, EventInfosQueryVariables>;
export function useEventInfosSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventInfosQuery, EventInfosQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventInfosQuery, EventInfosQueryVariables>(EventInfosDocument, options);
        }
export type EventInfosQueryHookResult = ReturnType<typeof useEventInfosQuery>;
export type EventInfosLazyQueryHookResult = ReturnType<typeof useEventInfosLazyQuery>;
export type EventInfosSuspenseQueryHookResult = ReturnType<typeof useEventInfosSuspenseQuery>;