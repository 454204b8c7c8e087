// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { EventHeroFragmentDoc } from '../../features/events/detail/event-hero.generated';
import { EventStatusBadgeFragmentDoc } from '../../features/events/event-status-badge.generated';
import { EventTilesFragmentDoc } from '../../features/events/detail/event-tiles.generated';
import { EventFactsFragmentDoc } from '../../features/events/event-facts.generated';
import { MyRegistrationFragmentDoc, RegisterPanelFragmentDoc } from '../../features/registration/register-panel.generated';
import { WriteToTeamLinkFragmentDoc } from '../../features/events/detail/write-to-team-link.generated';
import { EventTabsFragmentDoc } from './event-tabs.generated';
import { EventOverviewFragmentDoc } from '../../features/events/detail/event-overview.generated';
import { ParticipantsEventFragmentDoc } from '../../features/participants/participants.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventPageQueryVariables = Exact<{
  id: string;
}>;


export type EventPageQuery = { event: { __typename: 'Event', id: string, title: string, revision: number, visibility: Types.Visibility, durationHours: number, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, secretsWouldSpoilViewer: boolean, eventDate: string | null, location: string | null, currentParticipants: number, maxParticipants: number, reservedSeats: number, description: string | null, difficulty: Types.Level, tags: Array<string>, viewerCan: { __typename: 'EventAbilities', edit: boolean, readRegistrations: boolean, readStory: boolean, readMessages: boolean, manageRegistrations: boolean, readHealth: boolean }, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, acceptOffer: boolean } } | null, organizer: { __typename: 'User', id: string, displayName: string } } | null };

export type EventScreenFragment = { __typename: 'Event', id: string, title: string, revision: number, visibility: Types.Visibility, durationHours: number, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, secretsWouldSpoilViewer: boolean, eventDate: string | null, location: string | null, currentParticipants: number, maxParticipants: number, reservedSeats: number, description: string | null, difficulty: Types.Level, tags: Array<string>, viewerCan: { __typename: 'EventAbilities', edit: boolean, readRegistrations: boolean, readStory: boolean, readMessages: boolean, manageRegistrations: boolean, readHealth: boolean }, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, priceCents: number | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, acceptOffer: boolean } } | null, organizer: { __typename: 'User', id: string, displayName: string } };

export const EventScreenFragmentDoc = gql`
    fragment EventScreen on Event {
  id
  title
  revision
  viewerCan {
    edit
  }
  myRegistration {
    id
  }
  ...EventHero
  ...EventTiles
  ...RegisterPanel
  ...WriteToTeamLink
  ...EventTabs
}
    `;
export const EventPageDocument = gql`
    query EventPage($id: ID!) {
  event(id: $id) {
    ...EventScreen
  }
}
    ${EventScreenFragmentDoc}
${EventHeroFragmentDoc}
${EventStatusBadgeFragmentDoc}
${EventTilesFragmentDoc}
${EventFactsFragmentDoc}
${RegisterPanelFragmentDoc}
${MyRegistrationFragmentDoc}
${WriteToTeamLinkFragmentDoc}
${EventTabsFragmentDoc}
${EventOverviewFragmentDoc}
${ParticipantsEventFragmentDoc}`;

/**
 * __useEventPageQuery__
 *
 * To run a query within a React component, call `useEventPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventPageQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useEventPageQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EventPageQuery, EventPageQueryVariables> & ({ variables: EventPageQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventPageQuery, EventPageQueryVariables>(EventPageDocument, options);
      }
export function useEventPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventPageQuery, EventPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventPageQuery, EventPageQueryVariables>(EventPageDocument, options);
        }
// @ts-ignore
export function useEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventPageQuery, EventPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventPageQuery, EventPageQueryVariables>;
export function useEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventPageQuery, EventPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventPageQuery | undefined, EventPageQueryVariables>;
export function useEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventPageQuery, EventPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventPageQuery, EventPageQueryVariables>(EventPageDocument, options);
        }
export type EventPageQueryHookResult = ReturnType<typeof useEventPageQuery>;
export type EventPageLazyQueryHookResult = ReturnType<typeof useEventPageLazyQuery>;
export type EventPageSuspenseQueryHookResult = ReturnType<typeof useEventPageSuspenseQuery>;