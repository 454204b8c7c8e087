// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type SheetStatus =
  /** The story changed since the player's sheet was published. */
  | 'OUTDATED'
  | 'PUBLISHED'
  /** The player has no sheet yet. */
  | 'UNPUBLISHED';

export type CharacterPlayerFragment = { __typename: 'Character', id: string, name: string, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: SheetStatus, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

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