// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ParticipantStandingFragmentDoc, ParticipantFragmentDoc } from './participant-row.generated';
import { UserAvatarFragmentDoc } from '../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ParticipantsQueryVariables = Exact<{
  eventId: string;
  withAddresses: boolean;
}>;


export type ParticipantsQuery = { event: { __typename: 'Event', id: string, registrations: Array<{ __typename: 'Registration', isUnclaimed: boolean, isMinor: boolean, waitsTogether: boolean, id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, lotteryRank: number | null, waitingRelatives: Array<{ __typename: 'User', id: string, displayName: string }>, guardianConsent?: { __typename: 'GuardianConsent', email: string | null } | null, user: { __typename: 'User', id: string, displayName: string, username: string | null, email?: string | null, initials: string, avatarUrl: string | null }, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, decide: boolean, offerSeat: boolean, changeTier: boolean } }> | null } | null };

export type ParticipantsEventFragment = { __typename: 'Event', id: string, eventDate: string | null, timeZone: string, registrationMode: Types.RegistrationMode, offersPaused: boolean, visibility: Types.Visibility, tiers: Array<{ __typename: 'Tier', id: string, name: string, priceCents: number, heldSeats: number, quota: number | null }>, viewerCan: { __typename: 'EventAbilities', manageRegistrations: boolean, readHealth: boolean, manageMoney: boolean, export: boolean, inviteGuests: boolean } };

export const ParticipantsEventFragmentDoc = gql`
    fragment ParticipantsEvent on Event {
  id
  eventDate
  timeZone
  registrationMode
  offersPaused
  visibility
  tiers {
    id
    name
    priceCents
    heldSeats
    quota
  }
  viewerCan {
    manageRegistrations
    readHealth
    manageMoney
    export
    inviteGuests
  }
}
    `;
export const ParticipantsDocument = gql`
    query Participants($eventId: ID!, $withAddresses: Boolean!) {
  event(id: $eventId) {
    id
    registrations {
      ...Participant
    }
  }
}
    ${ParticipantFragmentDoc}
${ParticipantStandingFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useParticipantsQuery__
 *
 * To run a query within a React component, call `useParticipantsQuery` and pass it any options that fit your needs.
 * When your component renders, `useParticipantsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useParticipantsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      withAddresses: // value for 'withAddresses'
 *   },
 * });
 */
export function useParticipantsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ParticipantsQuery, ParticipantsQueryVariables> & ({ variables: ParticipantsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ParticipantsQuery, ParticipantsQueryVariables>(ParticipantsDocument, options);
      }
export function useParticipantsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ParticipantsQuery, ParticipantsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ParticipantsQuery, ParticipantsQueryVariables>(ParticipantsDocument, options);
        }
// @ts-ignore
export function useParticipantsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ParticipantsQuery, ParticipantsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ParticipantsQuery, ParticipantsQueryVariables>;
export function useParticipantsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ParticipantsQuery, ParticipantsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ParticipantsQuery | undefined, ParticipantsQueryVariables>;
export function useParticipantsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ParticipantsQuery, ParticipantsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ParticipantsQuery, ParticipantsQueryVariables>(ParticipantsDocument, options);
        }
export type ParticipantsQueryHookResult = ReturnType<typeof useParticipantsQuery>;
export type ParticipantsLazyQueryHookResult = ReturnType<typeof useParticipantsLazyQuery>;
export type ParticipantsSuspenseQueryHookResult = ReturnType<typeof useParticipantsSuspenseQuery>;