// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
/** What `register` would give a newcomer now. */
export type Availability =
  /** The event has started, is over or is cancelled. */
  | 'CLOSED'
  | 'SEAT'
  | 'WAITING_LIST';

export type CreateEventInput = {
  description?: string | null | undefined;
  /** Default 4. */
  durationHours?: number | null | undefined;
  eventDate?: string | null | undefined;
  location?: string | null | undefined;
  maxParticipants?: number | null | undefined;
  priceCents?: number | null | undefined;
  /** Default Europe/Paris. */
  timeZone?: string | null | undefined;
  title: string;
  visibility?: Visibility | null | undefined;
};

/** The stored status, refined by the clock and the seats. */
export type EventDisplayStatus =
  | 'CANCELLED'
  | 'COMPLETED'
  | 'CONFIRMED'
  | 'FULL'
  | 'ONGOING'
  | 'PLANNED';

export type EventStatus =
  | 'CANCELLED'
  | 'COMPLETED'
  | 'CONFIRMED'
  | 'PLANNED';

/** Only the fields given change. Null clears a description, a date or a location. */
export type UpdateEventInput = {
  description?: string | null | undefined;
  durationHours?: number | null | undefined;
  eventDate?: string | null | undefined;
  location?: string | null | undefined;
  maxParticipants?: number | null | undefined;
  /** Existing registrations keep their price. */
  priceCents?: number | null | undefined;
  /** CANCELLED mails every registrant. Only the owner reinstates. COMPLETED needs a start in the past. */
  status?: EventStatus | null | undefined;
  timeZone?: string | null | undefined;
  title?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
  visibility?: Visibility | null | undefined;
};

export type Visibility =
  /** For the team, invitees and registrants only. Also serves as a draft. */
  | 'PRIVATE'
  /** Listed. */
  | 'PUBLIC'
  /** Unlisted, open to signed-in users who hold the link. */
  | 'RESTRICTED';

export type EventFormFragment = { __typename: 'Event', id: string, version: number, title: string, description: string | null, eventDate: string | null, timeZone: string, durationHours: number, location: string | null, priceCents: number, maxParticipants: number, visibility: Visibility };

export type CreateEventMutationVariables = Exact<{
  input: CreateEventInput;
}>;


export type CreateEventMutation = { createEvent: { __typename: 'Event', id: string } };

export type UpdateEventMutationVariables = Exact<{
  id: string;
  input: UpdateEventInput;
}>;


export type UpdateEventMutation = { updateEvent: { __typename: 'Event', status: EventStatus, displayStatus: EventDisplayStatus, availability: Availability, currentParticipants: number, id: string, version: number, title: string, description: string | null, eventDate: string | null, timeZone: string, durationHours: number, location: string | null, priceCents: number, maxParticipants: number, visibility: Visibility } };

export const EventFormFragmentDoc = gql`
    fragment EventForm on Event {
  id
  version
  title
  description
  eventDate
  timeZone
  durationHours
  location
  priceCents
  maxParticipants
  visibility
}
    `;
export const CreateEventDocument = gql`
    mutation CreateEvent($input: CreateEventInput!) {
  createEvent(input: $input) {
    id
  }
}
    `;

/**
 * __useCreateEventMutation__
 *
 * To run a mutation, you first call `useCreateEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createEventMutation, { data, loading, error }] = useCreateEventMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateEventMutation, CreateEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateEventMutation, CreateEventMutationVariables>(CreateEventDocument, options);
      }
export type CreateEventMutationHookResult = ReturnType<typeof useCreateEventMutation>;
export const UpdateEventDocument = gql`
    mutation UpdateEvent($id: ID!, $input: UpdateEventInput!) {
  updateEvent(id: $id, input: $input) {
    ...EventForm
    status
    displayStatus
    availability
    currentParticipants
  }
}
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