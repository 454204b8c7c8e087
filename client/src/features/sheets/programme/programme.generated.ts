// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type ProgrammeFragment = { __typename: 'Registration', id: string, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null };

export type ProgrammeEntryFragment = { __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean };

export const ProgrammeEntryFragmentDoc = gql`
    fragment ProgrammeEntry on ProgrammeEntry {
  title
  day
  startTime
  durationMinutes
  startsAt
  endsAt
  placeName
  roleNames
  brief
  isClashing
}
    `;
export const ProgrammeFragmentDoc = gql`
    fragment Programme on Registration {
  id
  programme {
    ...ProgrammeEntry
  }
}
    `;