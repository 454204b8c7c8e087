// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CopySourceFragmentDoc } from './event-wizard.generated';
import { EventFormFragmentDoc } from '../form/event-form.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventToCopyQueryVariables = Exact<{
  id: string;
}>;


export type EventToCopyQuery = { event: { __typename: 'Event', coverThumbnailUrl: string | null, id: string, version: number, title: string, theme: string | null, description: string | null, eventDate: string | null, timeZone: string, durationHours: number, location: string | null, maxParticipants: number, minParticipants: number, priceCents: number, highestPriceCents: number | null, registrationDeadline: string | null, freeCancellationHours: number, cancellationPolicy: string | null, difficulty: Types.Level, tags: Array<string>, specialRequirements: string | null, equipmentProvided: string | null, visibility: Types.Visibility, status: Types.EventStatus, currentParticipants: number, reservedSeats: number, viewerCan: { __typename: 'EventAbilities', duplicate: boolean, edit: boolean, manageRegistrations: boolean, own: boolean } } | null };


export const EventToCopyDocument = gql`
    query EventToCopy($id: ID!) {
  event(id: $id) {
    ...CopySource
  }
}
    ${CopySourceFragmentDoc}
${EventFormFragmentDoc}`;

/**
 * __useEventToCopyQuery__
 *
 * To run a query within a React component, call `useEventToCopyQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventToCopyQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventToCopyQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useEventToCopyQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EventToCopyQuery, EventToCopyQueryVariables> & ({ variables: EventToCopyQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventToCopyQuery, EventToCopyQueryVariables>(EventToCopyDocument, options);
      }
export function useEventToCopyLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventToCopyQuery, EventToCopyQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventToCopyQuery, EventToCopyQueryVariables>(EventToCopyDocument, options);
        }
// @ts-ignore
export function useEventToCopySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventToCopyQuery, EventToCopyQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventToCopyQuery, EventToCopyQueryVariables>;
export function useEventToCopySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventToCopyQuery, EventToCopyQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventToCopyQuery | undefined, EventToCopyQueryVariables>;
export function useEventToCopySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventToCopyQuery, EventToCopyQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventToCopyQuery, EventToCopyQueryVariables>(EventToCopyDocument, options);
        }
export type EventToCopyQueryHookResult = ReturnType<typeof useEventToCopyQuery>;
export type EventToCopyLazyQueryHookResult = ReturnType<typeof useEventToCopyLazyQuery>;
export type EventToCopySuspenseQueryHookResult = ReturnType<typeof useEventToCopySuspenseQuery>;