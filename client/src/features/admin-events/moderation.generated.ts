// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ModeratedEventCardFragment = { __typename: 'ModeratedEvent', id: string, title: string, location: string | null, eventDate: string | null, timeZone: string, displayStatus: Types.EventDisplayStatus, visibility: Types.Visibility, currentParticipants: number, maxParticipants: number, hiddenReason: string | null, restorableUntil: string | null, decisions: Array<Types.Moderation>, owner: { __typename: 'User', id: string, displayName: string } };

export type ModeratedEventsQueryVariables = Exact<{
  filter?: Types.ModeratedEventFilter | null | undefined;
  page: number;
  limit: number;
}>;


export type ModeratedEventsQuery = { moderatedEvents: { __typename: 'ModeratedEventPage', total: number, items: Array<{ __typename: 'ModeratedEvent', id: string, title: string, location: string | null, eventDate: string | null, timeZone: string, displayStatus: Types.EventDisplayStatus, visibility: Types.Visibility, currentParticipants: number, maxParticipants: number, hiddenReason: string | null, restorableUntil: string | null, decisions: Array<Types.Moderation>, owner: { __typename: 'User', id: string, displayName: string } }> } };

export type ModerateEventMutationVariables = Exact<{
  id: string;
  decision: Types.Moderation;
  reason: string;
}>;


export type ModerateEventMutation = { moderateEvent: { __typename: 'ModeratedEvent', id: string, title: string, location: string | null, eventDate: string | null, timeZone: string, displayStatus: Types.EventDisplayStatus, visibility: Types.Visibility, currentParticipants: number, maxParticipants: number, hiddenReason: string | null, restorableUntil: string | null, decisions: Array<Types.Moderation>, owner: { __typename: 'User', id: string, displayName: string } } };

export type ReassignEventMutationVariables = Exact<{
  id: string;
  ownerId: string;
  keepsFormerOwner: boolean;
  reason: string;
}>;


export type ReassignEventMutation = { reassignEvent: { __typename: 'ModeratedEvent', id: string, title: string, location: string | null, eventDate: string | null, timeZone: string, displayStatus: Types.EventDisplayStatus, visibility: Types.Visibility, currentParticipants: number, maxParticipants: number, hiddenReason: string | null, restorableUntil: string | null, decisions: Array<Types.Moderation>, owner: { __typename: 'User', id: string, displayName: string } } };

export const ModeratedEventCardFragmentDoc = gql`
    fragment ModeratedEventCard on ModeratedEvent {
  id
  title
  owner {
    id
    displayName
  }
  location
  eventDate
  timeZone
  displayStatus
  visibility
  currentParticipants
  maxParticipants
  hiddenReason
  restorableUntil
  decisions
}
    `;
export const ModeratedEventsDocument = gql`
    query ModeratedEvents($filter: ModeratedEventFilter, $page: Int!, $limit: Int!) {
  moderatedEvents(filter: $filter, page: $page, limit: $limit) {
    total
    items {
      ...ModeratedEventCard
    }
  }
}
    ${ModeratedEventCardFragmentDoc}`;

/**
 * __useModeratedEventsQuery__
 *
 * To run a query within a React component, call `useModeratedEventsQuery` and pass it any options that fit your needs.
 * When your component renders, `useModeratedEventsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useModeratedEventsQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useModeratedEventsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ModeratedEventsQuery, ModeratedEventsQueryVariables> & ({ variables: ModeratedEventsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ModeratedEventsQuery, ModeratedEventsQueryVariables>(ModeratedEventsDocument, options);
      }
export function useModeratedEventsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ModeratedEventsQuery, ModeratedEventsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ModeratedEventsQuery, ModeratedEventsQueryVariables>(ModeratedEventsDocument, options);
        }
// @ts-ignore
export function useModeratedEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ModeratedEventsQuery, ModeratedEventsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ModeratedEventsQuery, ModeratedEventsQueryVariables>;
export function useModeratedEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ModeratedEventsQuery, ModeratedEventsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ModeratedEventsQuery | undefined, ModeratedEventsQueryVariables>;
export function useModeratedEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ModeratedEventsQuery, ModeratedEventsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ModeratedEventsQuery, ModeratedEventsQueryVariables>(ModeratedEventsDocument, options);
        }
export type ModeratedEventsQueryHookResult = ReturnType<typeof useModeratedEventsQuery>;
export type ModeratedEventsLazyQueryHookResult = ReturnType<typeof useModeratedEventsLazyQuery>;
export type ModeratedEventsSuspenseQueryHookResult = ReturnType<typeof useModeratedEventsSuspenseQuery>;
export const ModerateEventDocument = gql`
    mutation ModerateEvent($id: ID!, $decision: Moderation!, $reason: String!) {
  moderateEvent(id: $id, decision: $decision, reason: $reason) {
    ...ModeratedEventCard
  }
}
    ${ModeratedEventCardFragmentDoc}`;

/**
 * __useModerateEventMutation__
 *
 * To run a mutation, you first call `useModerateEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useModerateEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [moderateEventMutation, { data, loading, error }] = useModerateEventMutation({
 *   variables: {
 *      id: // value for 'id'
 *      decision: // value for 'decision'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useModerateEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ModerateEventMutation, ModerateEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ModerateEventMutation, ModerateEventMutationVariables>(ModerateEventDocument, options);
      }
export type ModerateEventMutationHookResult = ReturnType<typeof useModerateEventMutation>;
export const ReassignEventDocument = gql`
    mutation ReassignEvent($id: ID!, $ownerId: ID!, $keepsFormerOwner: Boolean!, $reason: String!) {
  reassignEvent(
    id: $id
    ownerId: $ownerId
    keepsFormerOwner: $keepsFormerOwner
    reason: $reason
  ) {
    ...ModeratedEventCard
  }
}
    ${ModeratedEventCardFragmentDoc}`;

/**
 * __useReassignEventMutation__
 *
 * To run a mutation, you first call `useReassignEventMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReassignEventMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reassignEventMutation, { data, loading, error }] = useReassignEventMutation({
 *   variables: {
 *      id: // value for 'id'
 *      ownerId: // value for 'ownerId'
 *      keepsFormerOwner: // value for 'keepsFormerOwner'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useReassignEventMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReassignEventMutation, ReassignEventMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReassignEventMutation, ReassignEventMutationVariables>(ReassignEventDocument, options);
      }
export type ReassignEventMutationHookResult = ReturnType<typeof useReassignEventMutation>;