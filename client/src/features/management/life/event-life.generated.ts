// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { TrashedEventFragmentDoc } from '../trash/trash.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventLifeFragment = { __typename: 'Event', id: string, title: string, timeZone: string, visibility: Types.Visibility, daysRemaining: number | null, version: number, revision: number, status: Types.EventStatus, displayStatus: Types.EventDisplayStatus, cancellationMessage: string | null, availability: Types.Availability, closedReason: string | null, secondsUntilOpening: number | null, viewerCan: { __typename: 'EventAbilities', edit: boolean, duplicate: boolean, own: boolean, delete: boolean }, tiers: Array<{ __typename: 'Tier', id: string, availability: Types.Availability, closedReason: string | null, seatsLeft: number | null, heldSeats: number, opensAt: string | null }>, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> };

export type EventStandingFragment = { __typename: 'Event', id: string, version: number, revision: number, status: Types.EventStatus, displayStatus: Types.EventDisplayStatus, cancellationMessage: string | null, availability: Types.Availability, closedReason: string | null, secondsUntilOpening: number | null, viewerCan: { __typename: 'EventAbilities', delete: boolean }, tiers: Array<{ __typename: 'Tier', id: string, availability: Types.Availability, closedReason: string | null, seatsLeft: number | null, heldSeats: number, opensAt: string | null }>, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> };

export type ChangeEventStatusMutationVariables = Exact<{
  id: string;
  status: Types.EventStatus;
}>;


export type ChangeEventStatusMutation = { updateEvent: { __typename: 'Event', id: string, version: number, revision: number, status: Types.EventStatus, displayStatus: Types.EventDisplayStatus, cancellationMessage: string | null, availability: Types.Availability, closedReason: string | null, secondsUntilOpening: number | null, viewerCan: { __typename: 'EventAbilities', delete: boolean }, tiers: Array<{ __typename: 'Tier', id: string, availability: Types.Availability, closedReason: string | null, seatsLeft: number | null, heldSeats: number, opensAt: string | null }>, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> } };

export type PublishEventMutationVariables = Exact<{
  id: string;
}>;


export type PublishEventMutation = { updateEvent: { __typename: 'Event', visibility: Types.Visibility, calendarUrl: string | null, id: string, version: number, revision: number, status: Types.EventStatus, displayStatus: Types.EventDisplayStatus, cancellationMessage: string | null, availability: Types.Availability, closedReason: string | null, secondsUntilOpening: number | null, viewerCan: { __typename: 'EventAbilities', delete: boolean }, tiers: Array<{ __typename: 'Tier', id: string, availability: Types.Availability, closedReason: string | null, seatsLeft: number | null, heldSeats: number, opensAt: string | null }>, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> } };

export type CopyAllowanceQueryVariables = Exact<{ [key: string]: never; }>;


export type CopyAllowanceQuery = { eventCreation: { __typename: 'EventCreation', refusal: string | null } };

export type CopyManagedEventMutationVariables = Exact<{
  id: string;
  input: Types.DuplicateEventInput;
}>;


export type CopyManagedEventMutation = { duplicateEvent: { __typename: 'Event', id: string } };

export type DeleteEventMutationVariables = Exact<{
  id: string;
}>;


export type DeleteEventMutation = { deleteEvent: { __typename: 'DeletedEvent', id: string, title: string, restorableUntil: string, isArchived: boolean } };

export const EventStandingFragmentDoc = gql`
    fragment EventStanding on Event {
  id
  version
  revision
  status
  displayStatus
  cancellationMessage
  availability
  closedReason
  secondsUntilOpening
  viewerCan {
    delete
  }
  tiers {
    id
    availability
    closedReason
    seatsLeft
    heldSeats
    opensAt
  }
  recommendations {
    kind
    priority
    title
    text
  }
}
    `;
export const EventLifeFragmentDoc = gql`
    fragment EventLife on Event {
  id
  title
  timeZone
  visibility
  daysRemaining
  ...EventStanding
  viewerCan {
    edit
    duplicate
    own
  }
}
    `;
export const ChangeEventStatusDocument = gql`
    mutation ChangeEventStatus($id: ID!, $status: EventStatus!) {
  updateEvent(id: $id, input: {status: $status}) {
    ...EventStanding
  }
}
    ${EventStandingFragmentDoc}`;

/**
 * __useChangeEventStatusMutation__
 *
 * To run a mutation, you first call `useChangeEventStatusMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useChangeEventStatusMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [changeEventStatusMutation, { data, loading, error }] = useChangeEventStatusMutation({
 *   variables: {
 *      id: // value for 'id'
 *      status: // value for 'status'
 *   },
 * });
 */
export function useChangeEventStatusMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ChangeEventStatusMutation, ChangeEventStatusMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ChangeEventStatusMutation, ChangeEventStatusMutationVariables>(ChangeEventStatusDocument, options);
      }
export type ChangeEventStatusMutationHookResult = ReturnType<typeof useChangeEventStatusMutation>;
export const PublishEventDocument = gql`
    mutation PublishEvent($id: ID!) {
  updateEvent(id: $id, input: {visibility: PUBLIC}) {
    ...EventStanding
    visibility
    calendarUrl
  }
}
    ${EventStandingFragmentDoc}`;

/**
 * __usePublishEventMutation__
 *
 * To run a mutation, you first call `usePublishEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `usePublishEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [publishEventMutation, { data, loading, error }] = usePublishEventMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function usePublishEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<PublishEventMutation, PublishEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<PublishEventMutation, PublishEventMutationVariables>(PublishEventDocument, options);
      }
export type PublishEventMutationHookResult = ReturnType<typeof usePublishEventMutation>;
export const CopyAllowanceDocument = gql`
    query CopyAllowance {
  eventCreation {
    refusal
  }
}
    `;

/**
 * __useCopyAllowanceQuery__
 *
 * To run a query within a React component, call `useCopyAllowanceQuery` and pass it any options that fit your needs.
 * When your component renders, `useCopyAllowanceQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCopyAllowanceQuery({
 *   variables: {
 *   },
 * });
 */
export function useCopyAllowanceQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<CopyAllowanceQuery, CopyAllowanceQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CopyAllowanceQuery, CopyAllowanceQueryVariables>(CopyAllowanceDocument, options);
      }
export function useCopyAllowanceLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CopyAllowanceQuery, CopyAllowanceQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CopyAllowanceQuery, CopyAllowanceQueryVariables>(CopyAllowanceDocument, options);
        }
// @ts-ignore
export function useCopyAllowanceSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CopyAllowanceQuery, CopyAllowanceQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CopyAllowanceQuery, CopyAllowanceQueryVariables>;
export function useCopyAllowanceSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CopyAllowanceQuery, CopyAllowanceQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CopyAllowanceQuery | undefined, CopyAllowanceQueryVariables>;
export function useCopyAllowanceSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CopyAllowanceQuery, CopyAllowanceQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CopyAllowanceQuery, CopyAllowanceQueryVariables>(CopyAllowanceDocument, options);
        }
export type CopyAllowanceQueryHookResult = ReturnType<typeof useCopyAllowanceQuery>;
export type CopyAllowanceLazyQueryHookResult = ReturnType<typeof useCopyAllowanceLazyQuery>;
export type CopyAllowanceSuspenseQueryHookResult = ReturnType<typeof useCopyAllowanceSuspenseQuery>;
export const CopyManagedEventDocument = gql`
    mutation CopyManagedEvent($id: ID!, $input: DuplicateEventInput!) {
  duplicateEvent(id: $id, input: $input) {
    id
  }
}
    `;

/**
 * __useCopyManagedEventMutation__
 *
 * To run a mutation, you first call `useCopyManagedEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCopyManagedEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [copyManagedEventMutation, { data, loading, error }] = useCopyManagedEventMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCopyManagedEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CopyManagedEventMutation, CopyManagedEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CopyManagedEventMutation, CopyManagedEventMutationVariables>(CopyManagedEventDocument, options);
      }
export type CopyManagedEventMutationHookResult = ReturnType<typeof useCopyManagedEventMutation>;
export const DeleteEventDocument = gql`
    mutation DeleteEvent($id: ID!) {
  deleteEvent(id: $id) {
    ...TrashedEvent
  }
}
    ${TrashedEventFragmentDoc}`;

/**
 * __useDeleteEventMutation__
 *
 * To run a mutation, you first call `useDeleteEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteEventMutation, { data, loading, error }] = useDeleteEventMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteEventMutation, DeleteEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteEventMutation, DeleteEventMutationVariables>(DeleteEventDocument, options);
      }
export type DeleteEventMutationHookResult = ReturnType<typeof useDeleteEventMutation>;