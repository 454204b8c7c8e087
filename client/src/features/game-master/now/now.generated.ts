// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type NowAndNextFragment = { __typename: 'Event', id: string, timeZone: string, phases: Array<{ __typename: 'GamePhase', id: string, title: string, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string }>, excused: Array<{ __typename: 'Registration', id: string }> }> | null, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, masterNotes: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }> };

export type RunPhaseFragment = { __typename: 'GamePhase', id: string, title: string, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string }>, excused: Array<{ __typename: 'Registration', id: string }> };

export const RunPhaseFragmentDoc = gql`
    fragment RunPhase on GamePhase {
  id
  title
  description
  brief
  day
  startTime
  durationMinutes
  startsAt
  endsAt
  place {
    id
    title
  }
  characters {
    id
  }
  excused {
    id
  }
}
    `;
export const NowAndNextFragmentDoc = gql`
    fragment NowAndNext on Event {
  id
  timeZone
  ...RunCast
  phases {
    ...RunPhase
  }
}
    `;