// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type PublishSheetsFragment = { __typename: 'Event', id: string, timeZone: string, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }> };

export type SheetStateFragment = { __typename: 'Character', id: string, name: string, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null };

export const SheetStateFragmentDoc = gql`
    fragment SheetState on Character {
  id
  name
  sheetProblem
  assignments {
    id
    sheetStatus
    sheet {
      id
      stage
    }
  }
}
    `;
export const PublishSheetsFragmentDoc = gql`
    fragment PublishSheets on Event {
  id
  timeZone
  characters {
    ...SheetState
  }
}
    `;