// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ManageHeaderFragmentDoc } from './manage-header.generated';
import { EventStatusBadgeFragmentDoc } from '../../features/events/event-status-badge.generated';
import { AreaLinksFragmentDoc } from '../../features/management/area-links.generated';
import { EventStandingFragmentDoc, EventLifeFragmentDoc } from '../../features/management/life/event-life.generated';
import { ImportEventFragmentDoc } from '../../features/import/import.generated';
import { ParticipantsEventFragmentDoc } from '../../features/participants/participants.generated';
import { TeamEventFragmentDoc } from '../../features/team/team.generated';
import { UserAvatarFragmentDoc } from '../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ManageFrameQueryVariables = Exact<{
  id: string;
}>;


export type ManageFrameQuery = { event: { __typename: 'Event', id: string, revision: number, title: string, eventDate: string | null, timeZone: string, visibility: Types.Visibility, involvesMoney: boolean, daysRemaining: number | null, registrationMode: Types.RegistrationMode, offersPaused: boolean, displayStatus: Types.EventDisplayStatus, version: number, status: Types.EventStatus, cancellationMessage: string | null, availability: Types.Availability, closedReason: string | null, secondsUntilOpening: number | null, viewerCan: { __typename: 'EventAbilities', manage: boolean, edit: boolean, readRegistrations: boolean, manageRegistrations: boolean, manageMoney: boolean, readStory: boolean, writeStory: boolean, readMessages: boolean, readStats: boolean, inviteGuests: boolean, duplicate: boolean, own: boolean, readHealth: boolean, export: boolean, delete: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, priceCents: number, heldSeats: number, quota: number | null, availability: Types.Availability, closedReason: string | null, seatsLeft: number | null, opensAt: string | null }>, organizer: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null }, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> } | null };

export type ManagedEventFragment = { __typename: 'Event', id: string, revision: number, title: string, eventDate: string | null, timeZone: string, visibility: Types.Visibility, involvesMoney: boolean, daysRemaining: number | null, registrationMode: Types.RegistrationMode, offersPaused: boolean, displayStatus: Types.EventDisplayStatus, version: number, status: Types.EventStatus, cancellationMessage: string | null, availability: Types.Availability, closedReason: string | null, secondsUntilOpening: number | null, viewerCan: { __typename: 'EventAbilities', manage: boolean, edit: boolean, readRegistrations: boolean, manageRegistrations: boolean, manageMoney: boolean, readStory: boolean, writeStory: boolean, readMessages: boolean, readStats: boolean, inviteGuests: boolean, duplicate: boolean, own: boolean, readHealth: boolean, export: boolean, delete: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, priceCents: number, heldSeats: number, quota: number | null, availability: Types.Availability, closedReason: string | null, seatsLeft: number | null, opensAt: string | null }>, organizer: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null }, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> };

export const ManagedEventFragmentDoc = gql`
    fragment ManagedEvent on Event {
  id
  revision
  viewerCan {
    manage
  }
  ...ManageHeader
  ...AreaLinks
  ...EventLife
  ...ImportEvent
  ...ParticipantsEvent
  ...TeamEvent
}
    `;
export const ManageFrameDocument = gql`
    query ManageFrame($id: ID!) {
  event(id: $id) {
    ...ManagedEvent
  }
}
    ${ManagedEventFragmentDoc}
${ManageHeaderFragmentDoc}
${EventStatusBadgeFragmentDoc}
${AreaLinksFragmentDoc}
${EventLifeFragmentDoc}
${EventStandingFragmentDoc}
${ImportEventFragmentDoc}
${ParticipantsEventFragmentDoc}
${TeamEventFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useManageFrameQuery__
 *
 * To run a query within a React component, call `useManageFrameQuery` and pass it any options that fit your needs.
 * When your component renders, `useManageFrameQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useManageFrameQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useManageFrameQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ManageFrameQuery, ManageFrameQueryVariables> & ({ variables: ManageFrameQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ManageFrameQuery, ManageFrameQueryVariables>(ManageFrameDocument, options);
      }
export function useManageFrameLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ManageFrameQuery, ManageFrameQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ManageFrameQuery, ManageFrameQueryVariables>(ManageFrameDocument, options);
        }
// @ts-ignore
export function useManageFrameSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ManageFrameQuery, ManageFrameQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ManageFrameQuery, ManageFrameQueryVariables>;
export function useManageFrameSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ManageFrameQuery, ManageFrameQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ManageFrameQuery | undefined, ManageFrameQueryVariables>;
export function useManageFrameSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ManageFrameQuery, ManageFrameQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ManageFrameQuery, ManageFrameQueryVariables>(ManageFrameDocument, options);
        }
export type ManageFrameQueryHookResult = ReturnType<typeof useManageFrameQuery>;
export type ManageFrameLazyQueryHookResult = ReturnType<typeof useManageFrameLazyQuery>;
export type ManageFrameSuspenseQueryHookResult = ReturnType<typeof useManageFrameSuspenseQuery>;