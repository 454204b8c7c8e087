// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type ParticipantProfileFragment = { __typename: 'User', id: string, firstName: string, lastName: string | null, email: string | null, phone: string | null, birthDate: string | null, emergencyContactName: string | null, emergencyContactPhone: string | null, experienceLevel: Types.Level | null, larpExperience: string | null, photoConsentAt: string | null, healthConsentAt?: string | null, dietaryRestrictions?: string | null, specialNeeds?: string | null };

export const ParticipantProfileFragmentDoc = gql`
    fragment ParticipantProfile on User {
  id
  firstName
  lastName
  email
  phone
  birthDate
  emergencyContactName
  emergencyContactPhone
  experienceLevel
  larpExperience
  photoConsentAt
  healthConsentAt @include(if: $withHealth)
  dietaryRestrictions @include(if: $withHealth)
  specialNeeds @include(if: $withHealth)
}
    `;