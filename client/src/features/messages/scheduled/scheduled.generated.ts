// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { MessageTimingFragmentDoc, MessageAudienceFragmentDoc, MessageHeadingFragmentDoc } from '../summary/summary.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PlannedMessageFragment = { __typename: 'Communication', id: string, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, campaign: { __typename: 'Campaign', id: string, name: string, isPaused: boolean } | null, viewerCan: { __typename: 'CommunicationAbilities', edit: boolean, release: boolean, cancel: boolean, delete: boolean }, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null };

export type PlannedMessagesQueryVariables = Exact<{
  eventId?: string | null | undefined;
  statuses: Array<Types.CommunicationStatus> | Types.CommunicationStatus;
  page: number;
  limit: number;
}>;


export type PlannedMessagesQuery = { communications: { __typename: 'CommunicationPage', total: number, items: Array<{ __typename: 'Communication', id: string, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, campaign: { __typename: 'Campaign', id: string, name: string, isPaused: boolean } | null, viewerCan: { __typename: 'CommunicationAbilities', edit: boolean, release: boolean, cancel: boolean, delete: boolean }, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null }> } };

export type ReleasePlannedMessageMutationVariables = Exact<{
  id: string;
}>;


export type ReleasePlannedMessageMutation = { releaseCommunication: { __typename: 'Communication', recipientCount: number, id: string, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, campaign: { __typename: 'Campaign', id: string, name: string, isPaused: boolean } | null, viewerCan: { __typename: 'CommunicationAbilities', edit: boolean, release: boolean, cancel: boolean, delete: boolean }, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null } };

export type CancelPlannedMessageMutationVariables = Exact<{
  id: string;
}>;


export type CancelPlannedMessageMutation = { cancelCommunication: { __typename: 'Communication', version: number, id: string, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, campaign: { __typename: 'Campaign', id: string, name: string, isPaused: boolean } | null, viewerCan: { __typename: 'CommunicationAbilities', edit: boolean, release: boolean, cancel: boolean, delete: boolean }, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null } };

export type DeletePlannedMessageMutationVariables = Exact<{
  id: string;
}>;


export type DeletePlannedMessageMutation = { deleteCommunication: string };

export const PlannedMessageFragmentDoc = gql`
    fragment PlannedMessage on Communication {
  id
  campaign {
    id
    name
    isPaused
  }
  viewerCan {
    edit
    release
    cancel
    delete
  }
  ...MessageHeading
  ...MessageTiming
}
    `;
export const PlannedMessagesDocument = gql`
    query PlannedMessages($eventId: ID, $statuses: [CommunicationStatus!]!, $page: Int!, $limit: Int!) {
  communications(
    eventId: $eventId
    statuses: $statuses
    page: $page
    limit: $limit
  ) {
    total
    items {
      ...PlannedMessage
    }
  }
}
    ${PlannedMessageFragmentDoc}
${MessageHeadingFragmentDoc}
${MessageAudienceFragmentDoc}
${MessageTimingFragmentDoc}`;

/**
 * __usePlannedMessagesQuery__
 *
 * To run a query within a React component, call `usePlannedMessagesQuery` and pass it any options that fit your needs.
 * When your component renders, `usePlannedMessagesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePlannedMessagesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      statuses: // value for 'statuses'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function usePlannedMessagesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PlannedMessagesQuery, PlannedMessagesQueryVariables> & ({ variables: PlannedMessagesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PlannedMessagesQuery, PlannedMessagesQueryVariables>(PlannedMessagesDocument, options);
      }
export function usePlannedMessagesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PlannedMessagesQuery, PlannedMessagesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PlannedMessagesQuery, PlannedMessagesQueryVariables>(PlannedMessagesDocument, options);
        }
// @ts-ignore
export function usePlannedMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PlannedMessagesQuery, PlannedMessagesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlannedMessagesQuery, PlannedMessagesQueryVariables>;
export function usePlannedMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlannedMessagesQuery, PlannedMessagesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlannedMessagesQuery | undefined, PlannedMessagesQueryVariables>;
export function usePlannedMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlannedMessagesQuery, PlannedMessagesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PlannedMessagesQuery, PlannedMessagesQueryVariables>(PlannedMessagesDocument, options);
        }
export type PlannedMessagesQueryHookResult = ReturnType<typeof usePlannedMessagesQuery>;
export type PlannedMessagesLazyQueryHookResult = ReturnType<typeof usePlannedMessagesLazyQuery>;
export type PlannedMessagesSuspenseQueryHookResult = ReturnType<typeof usePlannedMessagesSuspenseQuery>;
export const ReleasePlannedMessageDocument = gql`
    mutation ReleasePlannedMessage($id: ID!) {
  releaseCommunication(id: $id) {
    recipientCount
    ...PlannedMessage
  }
}
    ${PlannedMessageFragmentDoc}
${MessageHeadingFragmentDoc}
${MessageAudienceFragmentDoc}
${MessageTimingFragmentDoc}`;

/**
 * __useReleasePlannedMessageMutation__
 *
 * To run a mutation, you first call `useReleasePlannedMessageMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReleasePlannedMessageMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [releasePlannedMessageMutation, { data, loading, error }] = useReleasePlannedMessageMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useReleasePlannedMessageMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReleasePlannedMessageMutation, ReleasePlannedMessageMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReleasePlannedMessageMutation, ReleasePlannedMessageMutationVariables>(ReleasePlannedMessageDocument, options);
      }
export type ReleasePlannedMessageMutationHookResult = ReturnType<typeof useReleasePlannedMessageMutation>;
export const CancelPlannedMessageDocument = gql`
    mutation CancelPlannedMessage($id: ID!) {
  cancelCommunication(id: $id) {
    version
    ...PlannedMessage
  }
}
    ${PlannedMessageFragmentDoc}
${MessageHeadingFragmentDoc}
${MessageAudienceFragmentDoc}
${MessageTimingFragmentDoc}`;

/**
 * __useCancelPlannedMessageMutation__
 *
 * To run a mutation, you first call `useCancelPlannedMessageMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCancelPlannedMessageMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [cancelPlannedMessageMutation, { data, loading, error }] = useCancelPlannedMessageMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCancelPlannedMessageMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CancelPlannedMessageMutation, CancelPlannedMessageMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CancelPlannedMessageMutation, CancelPlannedMessageMutationVariables>(CancelPlannedMessageDocument, options);
      }
export type CancelPlannedMessageMutationHookResult = ReturnType<typeof useCancelPlannedMessageMutation>;
export const DeletePlannedMessageDocument = gql`
    mutation DeletePlannedMessage($id: ID!) {
  deleteCommunication(id: $id)
}
    `;

/**
 * __useDeletePlannedMessageMutation__
 *
 * To run a mutation, you first call `useDeletePlannedMessageMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeletePlannedMessageMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deletePlannedMessageMutation, { data, loading, error }] = useDeletePlannedMessageMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeletePlannedMessageMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeletePlannedMessageMutation, DeletePlannedMessageMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeletePlannedMessageMutation, DeletePlannedMessageMutationVariables>(DeletePlannedMessageDocument, options);
      }
export type DeletePlannedMessageMutationHookResult = ReturnType<typeof useDeletePlannedMessageMutation>;