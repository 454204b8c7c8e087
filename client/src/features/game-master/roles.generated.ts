// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type RunRoleFragment = { __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, masterNotes: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export type RunCastFragment = { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, masterNotes: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }> };

export const RunRoleFragmentDoc = gql`
    fragment RunRole on Character {
  id
  name
  kind
  masterNotes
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
export const RunCastFragmentDoc = gql`
    fragment RunCast on Event {
  id
  characters {
    ...RunRole
  }
}
    `;