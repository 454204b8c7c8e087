// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { EventFormFragmentDoc } from '../../features/events/form/event-form.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EditEventPageQueryVariables = Exact<{
  id: string;
}>;


export type EditEventPageQuery = { event: { __typename: 'Event', id: string, version: number, title: string, theme: string | null, description: string | null, eventDate: string | null, timeZone: string, durationHours: number, location: string | null, maxParticipants: number, minParticipants: number, priceCents: number, highestPriceCents: number | null, registrationDeadline: string | null, freeCancellationHours: number, cancellationPolicy: string | null, difficulty: Types.Level, tags: Array<string>, specialRequirements: string | null, equipmentProvided: string | null, visibility: Types.Visibility, status: Types.EventStatus, currentParticipants: number, reservedSeats: number, viewerCan: { __typename: 'EventAbilities', edit: boolean, manageRegistrations: boolean, own: boolean } } | null };


export const EditEventPageDocument = gql`
    query EditEventPage($id: ID!) {
  event(id: $id) {
    id
    viewerCan {
      edit
    }
    ...EventForm
  }
}
    ${EventFormFragmentDoc}`;

/**
 * __useEditEventPageQuery__
 *
 * To run a query within a React component, call `useEditEventPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useEditEventPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEditEventPageQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useEditEventPageQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EditEventPageQuery, EditEventPageQueryVariables> & ({ variables: EditEventPageQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EditEventPageQuery, EditEventPageQueryVariables>(EditEventPageDocument, options);
      }
export function useEditEventPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EditEventPageQuery, EditEventPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EditEventPageQuery, EditEventPageQueryVariables>(EditEventPageDocument, options);
        }
// @ts-ignore
export function useEditEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EditEventPageQuery, EditEventPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EditEventPageQuery, EditEventPageQueryVariables>;
export function useEditEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EditEventPageQuery, EditEventPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EditEventPageQuery | undefined, EditEventPageQueryVariables>;
export function useEditEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EditEventPageQuery, EditEventPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EditEventPageQuery, EditEventPageQueryVariables>(EditEventPageDocument, options);
        }
export type EditEventPageQueryHookResult = ReturnType<typeof useEditEventPageQuery>;
export type EditEventPageLazyQueryHookResult = ReturnType<typeof useEditEventPageLazyQuery>;
export type EditEventPageSuspenseQueryHookResult = ReturnType<typeof useEditEventPageSuspenseQuery>;