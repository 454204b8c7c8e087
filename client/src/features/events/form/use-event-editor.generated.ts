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
export type EditedEventFragment = { __typename: 'Event', revision: number, displayStatus: Types.EventDisplayStatus, endsAt: string | null, availability: Types.Availability, closedReason: string | null, registrationOpensAt: string | null, secondsUntilOpening: number | null, freeCancellationUntil: string | null, daysRemaining: number | null, participationRate: number | null, calendarUrl: string | null, cancellationMessage: string | null, id: string, version: number, title: string, theme: string | null, description: string | null, eventDate: string | null, timeZone: string, durationHours: number, location: string | null, maxParticipants: number, minParticipants: number, priceCents: number, highestPriceCents: number | null, registrationDeadline: string | null, freeCancellationHours: number, cancellationPolicy: string | null, difficulty: Types.Level, tags: Array<string>, specialRequirements: string | null, equipmentProvided: string | null, visibility: Types.Visibility, status: Types.EventStatus, currentParticipants: number, reservedSeats: number, tiers: Array<{ __typename: 'Tier', id: string, availability: Types.Availability, closedReason: string | null, seatsLeft: number | null, heldSeats: number, opensAt: string | null }>, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }>, viewerCan: { __typename: 'EventAbilities', edit: boolean, manageRegistrations: boolean, own: boolean } };

export type UpdateEventMutationVariables = Exact<{
  id: string;
  input: Types.UpdateEventInput;
}>;


export type UpdateEventMutation = { updateEvent: { __typename: 'Event', revision: number, displayStatus: Types.EventDisplayStatus, endsAt: string | null, availability: Types.Availability, closedReason: string | null, registrationOpensAt: string | null, secondsUntilOpening: number | null, freeCancellationUntil: string | null, daysRemaining: number | null, participationRate: number | null, calendarUrl: string | null, cancellationMessage: string | null, id: string, version: number, title: string, theme: string | null, description: string | null, eventDate: string | null, timeZone: string, durationHours: number, location: string | null, maxParticipants: number, minParticipants: number, priceCents: number, highestPriceCents: number | null, registrationDeadline: string | null, freeCancellationHours: number, cancellationPolicy: string | null, difficulty: Types.Level, tags: Array<string>, specialRequirements: string | null, equipmentProvided: string | null, visibility: Types.Visibility, status: Types.EventStatus, currentParticipants: number, reservedSeats: number, tiers: Array<{ __typename: 'Tier', id: string, availability: Types.Availability, closedReason: string | null, seatsLeft: number | null, heldSeats: number, opensAt: string | null }>, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }>, viewerCan: { __typename: 'EventAbilities', edit: boolean, manageRegistrations: boolean, own: boolean } } };

export const EditedEventFragmentDoc = gql`
    fragment EditedEvent on Event {
  ...EventForm
  revision
  displayStatus
  endsAt
  availability
  closedReason
  registrationOpensAt
  secondsUntilOpening
  tiers {
    id
    availability
    closedReason
    seatsLeft
    heldSeats
    opensAt
  }
  freeCancellationUntil
  daysRemaining
  participationRate
  calendarUrl
  cancellationMessage
  recommendations {
    kind
    priority
    title
    text
  }
}
    `;
export const UpdateEventDocument = gql`
    mutation UpdateEvent($id: ID!, $input: UpdateEventInput!) {
  updateEvent(id: $id, input: $input) {
    ...EditedEvent
  }
}
    ${EditedEventFragmentDoc}
${EventFormFragmentDoc}`;

/**
 * __useUpdateEventMutation__
 *
 * To run a mutation, you first call `useUpdateEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateEventMutation, { data, loading, error }] = useUpdateEventMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateEventMutation, UpdateEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateEventMutation, UpdateEventMutationVariables>(UpdateEventDocument, options);
      }
export type UpdateEventMutationHookResult = ReturnType<typeof useUpdateEventMutation>;