// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { EditedEventFragmentDoc } from '../form/use-event-editor.generated';
import { EventFormFragmentDoc } from '../form/event-form.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CancelEditedEventMutationVariables = Exact<{
  id: string;
  message?: string | null | undefined;
}>;


export type CancelEditedEventMutation = { cancelEvent: { __typename: 'Event', revision: number, displayStatus: Types.EventDisplayStatus, endsAt: string | null, availability: Types.Availability, closedReason: string | null, registrationOpensAt: string | null, secondsUntilOpening: number | null, freeCancellationUntil: string | null, daysRemaining: number | null, participationRate: number | null, calendarUrl: string | null, cancellationMessage: string | null, id: string, version: number, title: string, theme: string | null, description: string | null, eventDate: string | null, timeZone: string, durationHours: number, location: string | null, maxParticipants: number, minParticipants: number, priceCents: number, highestPriceCents: number | null, registrationDeadline: string | null, freeCancellationHours: number, cancellationPolicy: string | null, difficulty: Types.Level, tags: Array<string>, specialRequirements: string | null, equipmentProvided: string | null, visibility: Types.Visibility, status: Types.EventStatus, currentParticipants: number, reservedSeats: number, tiers: Array<{ __typename: 'Tier', id: string, availability: Types.Availability, closedReason: string | null, seatsLeft: number | null, heldSeats: number, opensAt: string | null }>, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }>, viewerCan: { __typename: 'EventAbilities', edit: boolean, manageRegistrations: boolean, own: boolean } } };


export const CancelEditedEventDocument = gql`
    mutation CancelEditedEvent($id: ID!, $message: String) {
  cancelEvent(id: $id, message: $message) {
    ...EditedEvent
  }
}
    ${EditedEventFragmentDoc}
${EventFormFragmentDoc}`;

/**
 * __useCancelEditedEventMutation__
 *
 * To run a mutation, you first call `useCancelEditedEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCancelEditedEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [cancelEditedEventMutation, { data, loading, error }] = useCancelEditedEventMutation({
 *   variables: {
 *      id: // value for 'id'
 *      message: // value for 'message'
 *   },
 * });
 */
export function useCancelEditedEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CancelEditedEventMutation, CancelEditedEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CancelEditedEventMutation, CancelEditedEventMutationVariables>(CancelEditedEventDocument, options);
      }
export type CancelEditedEventMutationHookResult = ReturnType<typeof useCancelEditedEventMutation>;