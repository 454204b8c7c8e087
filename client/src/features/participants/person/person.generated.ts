// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { TeamColumnFragmentDoc } from '../team-columns/team-columns.generated';
import { ParticipantStandingFragmentDoc, ParticipantFragmentDoc } from '../participant-row.generated';
import { UserAvatarFragmentDoc } from '../../../shared/people/user-avatar.generated';
import { NoteFragmentDoc } from './notes.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ParticipantPageQueryVariables = Exact<{
  eventId: string;
  registrationId: string;
  withAddresses: boolean;
}>;


export type ParticipantPageQuery = { event: { __typename: 'Event', id: string, teamColumns?: Array<{ __typename: 'TeamColumn', id: string, name: string, isRequirement: boolean }> | null, registration: { __typename: 'Registration', createdAt: string, isLateCancellation: boolean, checkedInAt: string | null, isUnclaimed: boolean, isMinor: boolean, waitsTogether: boolean, id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, lotteryRank: number | null, checkedInBy: { __typename: 'User', id: string, displayName: string } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, teamValues?: Array<{ __typename: 'TeamValue', columnId: string, isTicked: boolean, text: string | null }> | null, notes?: Array<{ __typename: 'RegistrationNote', id: string, text: string, createdAt: string, author: { __typename: 'User', id: string, displayName: string } }> | null, waitingRelatives: Array<{ __typename: 'User', id: string, displayName: string }>, guardianConsent?: { __typename: 'GuardianConsent', email: string | null } | null, user: { __typename: 'User', id: string, displayName: string, username: string | null, email?: string | null, initials: string, avatarUrl: string | null }, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, decide: boolean, offerSeat: boolean, changeTier: boolean } } | null } | null };

export type ParticipantPageFragment = { __typename: 'Registration', createdAt: string, isLateCancellation: boolean, checkedInAt: string | null, isUnclaimed: boolean, isMinor: boolean, waitsTogether: boolean, id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, lotteryRank: number | null, checkedInBy: { __typename: 'User', id: string, displayName: string } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, teamValues?: Array<{ __typename: 'TeamValue', columnId: string, isTicked: boolean, text: string | null }> | null, notes?: Array<{ __typename: 'RegistrationNote', id: string, text: string, createdAt: string, author: { __typename: 'User', id: string, displayName: string } }> | null, waitingRelatives: Array<{ __typename: 'User', id: string, displayName: string }>, guardianConsent?: { __typename: 'GuardianConsent', email: string | null } | null, user: { __typename: 'User', id: string, displayName: string, username: string | null, email?: string | null, initials: string, avatarUrl: string | null }, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, decide: boolean, offerSeat: boolean, changeTier: boolean } };

export const ParticipantPageFragmentDoc = gql`
    fragment ParticipantPage on Registration {
  ...Participant
  createdAt
  isLateCancellation
  checkedInAt
  checkedInBy {
    id
    displayName
  }
  missing {
    kind
    label
  }
  teamValues @include(if: $withAddresses) {
    columnId
    isTicked
    text
  }
  notes @include(if: $withAddresses) {
    ...Note
  }
}
    `;
export const ParticipantPageDocument = gql`
    query ParticipantPage($eventId: ID!, $registrationId: ID!, $withAddresses: Boolean!) {
  event(id: $eventId) {
    id
    teamColumns @include(if: $withAddresses) {
      ...TeamColumn
    }
    registration(id: $registrationId) {
      ...ParticipantPage
    }
  }
}
    ${TeamColumnFragmentDoc}
${ParticipantPageFragmentDoc}
${ParticipantFragmentDoc}
${ParticipantStandingFragmentDoc}
${UserAvatarFragmentDoc}
${NoteFragmentDoc}`;

/**
 * __useParticipantPageQuery__
 *
 * To run a query within a React component, call `useParticipantPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useParticipantPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useParticipantPageQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      registrationId: // value for 'registrationId'
 *      withAddresses: // value for 'withAddresses'
 *   },
 * });
 */
export function useParticipantPageQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ParticipantPageQuery, ParticipantPageQueryVariables> & ({ variables: ParticipantPageQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ParticipantPageQuery, ParticipantPageQueryVariables>(ParticipantPageDocument, options);
      }
export function useParticipantPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ParticipantPageQuery, ParticipantPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ParticipantPageQuery, ParticipantPageQueryVariables>(ParticipantPageDocument, options);
        }
// @ts-ignore
export function useParticipantPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ParticipantPageQuery, ParticipantPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ParticipantPageQuery, ParticipantPageQueryVariables>;
export function useParticipantPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ParticipantPageQuery, ParticipantPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ParticipantPageQuery | undefined, ParticipantPageQueryVariables>;
export function useParticipantPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ParticipantPageQuery, ParticipantPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ParticipantPageQuery, ParticipantPageQueryVariables>(ParticipantPageDocument, options);
        }
export type ParticipantPageQueryHookResult = ReturnType<typeof useParticipantPageQuery>;
export type ParticipantPageLazyQueryHookResult = ReturnType<typeof useParticipantPageLazyQuery>;
export type ParticipantPageSuspenseQueryHookResult = ReturnType<typeof useParticipantPageSuspenseQuery>;