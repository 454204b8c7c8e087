// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type PlayedGenderFragment = { __typename: 'Character', id: string, gender: Types.Gender | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null }> | null };

export const PlayedGenderFragmentDoc = gql`
    fragment PlayedGender on Character {
  id
  gender
  assignments {
    id
    gender
  }
}
    `;