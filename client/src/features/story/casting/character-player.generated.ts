// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type CharacterPlayerFragment = { __typename: 'Character', id: string, name: string, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export const CharacterPlayerFragmentDoc = gql`
    fragment CharacterPlayer on Character {
  id
  name
  assignments {
    id
    sheetStatus
    registration {
      id
      user {
        id
        displayName
      }
    }
  }
}
    `;