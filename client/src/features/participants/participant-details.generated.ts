// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ParticipantProfileFragmentDoc } from './participant-profile.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ParticipantDetailsQueryVariables = Exact<{
  eventId: string;
  registrationId: string;
  withHealth: boolean;
}>;


export type ParticipantDetailsQuery = { event: { __typename: 'Event', id: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, email: string | null, phone: string | null, birthDate: string | null, emergencyContactName: string | null, emergencyContactPhone: string | null, experienceLevel: Types.Level | null, larpExperience: string | null, photoConsentAt: string | null, healthConsentAt?: string | null, dietaryRestrictions?: string | null, specialNeeds?: string | null } } | null } | null };


export const ParticipantDetailsDocument = gql`
    query ParticipantDetails($eventId: ID!, $registrationId: ID!, $withHealth: Boolean!) {
  event(id: $eventId) {
    id
    registration(id: $registrationId) {
      id
      user {
        ...ParticipantProfile
      }
    }
  }
}
    ${ParticipantProfileFragmentDoc}`;

/**
 * __useParticipantDetailsQuery__
 *
 * To run a query within a React component, call `useParticipantDetailsQuery` and pass it any options that fit your needs.
 * When your component renders, `useParticipantDetailsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useParticipantDetailsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      registrationId: // value for 'registrationId'
 *      withHealth: // value for 'withHealth'
 *   },
 * });
 */
export function useParticipantDetailsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ParticipantDetailsQuery, ParticipantDetailsQueryVariables> & ({ variables: ParticipantDetailsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ParticipantDetailsQuery, ParticipantDetailsQueryVariables>(ParticipantDetailsDocument, options);
      }
export function useParticipantDetailsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ParticipantDetailsQuery, ParticipantDetailsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ParticipantDetailsQuery, ParticipantDetailsQueryVariables>(ParticipantDetailsDocument, options);
        }
// @ts-ignore
export function useParticipantDetailsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ParticipantDetailsQuery, ParticipantDetailsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ParticipantDetailsQuery, ParticipantDetailsQueryVariables>;
export function useParticipantDetailsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ParticipantDetailsQuery, ParticipantDetailsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ParticipantDetailsQuery | undefined, ParticipantDetailsQueryVariables>;
export function useParticipantDetailsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ParticipantDetailsQuery, ParticipantDetailsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ParticipantDetailsQuery, ParticipantDetailsQueryVariables>(ParticipantDetailsDocument, options);
        }
export type ParticipantDetailsQueryHookResult = ReturnType<typeof useParticipantDetailsQuery>;
export type ParticipantDetailsLazyQueryHookResult = ReturnType<typeof useParticipantDetailsLazyQuery>;
export type ParticipantDetailsSuspenseQueryHookResult = ReturnType<typeof useParticipantDetailsSuspenseQuery>;