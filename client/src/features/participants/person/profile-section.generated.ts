// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ParticipantProfileFragmentDoc } from './participant-profile.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PersonProfileQueryVariables = Exact<{
  eventId: string;
  registrationId: string;
  withHealth: boolean;
}>;


export type PersonProfileQuery = { event: { __typename: 'Event', id: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string, lastName: string | null, email: string | null, phone: string | null, birthDate: string | null, emergencyContactName: string | null, emergencyContactPhone: string | null, experienceLevel: Types.Level | null, larpExperience: string | null, photoConsentAt: string | null, healthConsentAt?: string | null, dietaryRestrictions?: string | null, specialNeeds?: string | null } } | null } | null };

export type UpdateUnclaimedMutationVariables = Exact<{
  registrationId: string;
  input: Types.PersonInput;
}>;


export type UpdateUnclaimedMutation = { updateUnclaimed: { __typename: 'Registration', id: string } };


export const PersonProfileDocument = gql`
    query PersonProfile($eventId: ID!, $registrationId: ID!, $withHealth: Boolean!) {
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
 * __usePersonProfileQuery__
 *
 * To run a query within a React component, call `usePersonProfileQuery` and pass it any options that fit your needs.
 * When your component renders, `usePersonProfileQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePersonProfileQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      registrationId: // value for 'registrationId'
 *      withHealth: // value for 'withHealth'
 *   },
 * });
 */
export function usePersonProfileQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PersonProfileQuery, PersonProfileQueryVariables> & ({ variables: PersonProfileQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PersonProfileQuery, PersonProfileQueryVariables>(PersonProfileDocument, options);
      }
export function usePersonProfileLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PersonProfileQuery, PersonProfileQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PersonProfileQuery, PersonProfileQueryVariables>(PersonProfileDocument, options);
        }
// @ts-ignore
export function usePersonProfileSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PersonProfileQuery, PersonProfileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PersonProfileQuery, PersonProfileQueryVariables>;
export function usePersonProfileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PersonProfileQuery, PersonProfileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PersonProfileQuery | undefined, PersonProfileQueryVariables>;
export function usePersonProfileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PersonProfileQuery, PersonProfileQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PersonProfileQuery, PersonProfileQueryVariables>(PersonProfileDocument, options);
        }
export type PersonProfileQueryHookResult = ReturnType<typeof usePersonProfileQuery>;
export type PersonProfileLazyQueryHookResult = ReturnType<typeof usePersonProfileLazyQuery>;
export type PersonProfileSuspenseQueryHookResult = ReturnType<typeof usePersonProfileSuspenseQuery>;
export const UpdateUnclaimedDocument = gql`
    mutation UpdateUnclaimed($registrationId: ID!, $input: PersonInput!) {
  updateUnclaimed(registrationId: $registrationId, input: $input) {
    id
  }
}
    `;

/**
 * __useUpdateUnclaimedMutation__
 *
 * To run a mutation, you first call `useUpdateUnclaimedMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateUnclaimedMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateUnclaimedMutation, { data, loading, error }] = useUpdateUnclaimedMutation({
 *   variables: {
 *      registrationId: // value for 'registrationId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateUnclaimedMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateUnclaimedMutation, UpdateUnclaimedMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateUnclaimedMutation, UpdateUnclaimedMutationVariables>(UpdateUnclaimedDocument, options);
      }
export type UpdateUnclaimedMutationHookResult = ReturnType<typeof useUpdateUnclaimedMutation>;