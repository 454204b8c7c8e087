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
export type ProfileFormFragment = { __typename: 'User', id: string, version: number | null, firstName: string, lastName: string | null, username: string | null, pronouns: string | null, bio: string | null, profileVisibility: Types.ProfileVisibility | null, phone: string | null, address: string | null, birthDate: string | null, emergencyContactName: string | null, emergencyContactPhone: string | null, experienceLevel: Types.Level | null, larpExperience: string | null, dietaryRestrictions: string | null, specialNeeds: string | null, photoConsentAt: string | null, healthConsentAt: string | null };

export type UpdateProfileMutationVariables = Exact<{
  input: Types.UpdateProfileInput;
}>;


export type UpdateProfileMutation = { updateProfile: { __typename: 'User', displayName: string, initials: string, id: string, version: number | null, firstName: string, lastName: string | null, username: string | null, pronouns: string | null, bio: string | null, profileVisibility: Types.ProfileVisibility | null, phone: string | null, address: string | null, birthDate: string | null, emergencyContactName: string | null, emergencyContactPhone: string | null, experienceLevel: Types.Level | null, larpExperience: string | null, dietaryRestrictions: string | null, specialNeeds: string | null, photoConsentAt: string | null, healthConsentAt: string | null } };

export const ProfileFormFragmentDoc = gql`
    fragment ProfileForm on User {
  id
  version
  firstName
  lastName
  username
  pronouns
  bio
  profileVisibility
  phone
  address
  birthDate
  emergencyContactName
  emergencyContactPhone
  experienceLevel
  larpExperience
  dietaryRestrictions
  specialNeeds
  photoConsentAt
  healthConsentAt
}
    `;
export const UpdateProfileDocument = gql`
    mutation UpdateProfile($input: UpdateProfileInput!) {
  updateProfile(input: $input) {
    ...ProfileForm
    displayName
    initials
  }
}
    ${ProfileFormFragmentDoc}`;

/**
 * __useUpdateProfileMutation__
 *
 * To run a mutation, you first call `useUpdateProfileMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateProfileMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateProfileMutation, { data, loading, error }] = useUpdateProfileMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateProfileMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateProfileMutation, UpdateProfileMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateProfileMutation, UpdateProfileMutationVariables>(UpdateProfileDocument, options);
      }
export type UpdateProfileMutationHookResult = ReturnType<typeof useUpdateProfileMutation>;