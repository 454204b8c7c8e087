// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type CharacterCardFragment = { __typename: 'Character', description: string | null, id: string, isGenerated: boolean | null, name: string, portraitId: string | null, isPublic: boolean, importance: Types.Importance | null, kind: Types.CharacterKind | null, writingStatus: Types.WritingStatus | null, gender: Types.Gender | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string }> | null, writer: { __typename: 'User', id: string, displayName: string } | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export type CharacterSummaryFragment = { __typename: 'Character', id: string, isGenerated: boolean | null, name: string, portraitId: string | null, isPublic: boolean, importance: Types.Importance | null, kind: Types.CharacterKind | null, writingStatus: Types.WritingStatus | null, gender: Types.Gender | null, writer: { __typename: 'User', id: string, displayName: string } | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export const CharacterSummaryFragmentDoc = gql`
    fragment CharacterSummary on Character {
  id
  isGenerated
  name
  portraitId
  isPublic
  importance
  kind
  writingStatus
  writer {
    id
    displayName
  }
  ...CharacterPlayer
}
    `;
export const CharacterCardFragmentDoc = gql`
    fragment CharacterCard on Character {
  ...CharacterSummary
  description
  attachments {
    id
    name
  }
}
    `;