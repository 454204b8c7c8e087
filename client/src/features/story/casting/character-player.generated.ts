// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type CharacterPlayerFragment = { __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export type CastingFragment = { __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } };

export const CastingFragmentDoc = gql`
    fragment Casting on Assignment {
  id
  gender
  sheetStatus
  sheet {
    id
    stage
  }
  registration {
    id
    user {
      id
      displayName
    }
  }
}
    `;
export const CharacterPlayerFragmentDoc = gql`
    fragment CharacterPlayer on Character {
  id
  name
  kind
  gender
  assignments {
    ...Casting
  }
}
    `;