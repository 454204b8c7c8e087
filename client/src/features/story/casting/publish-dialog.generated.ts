// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { SheetRowFragmentDoc, ReleasedSheetsFragmentDoc } from './sheet-desk.generated';
import { CastingFragmentDoc, CharacterPlayerFragmentDoc } from './character-player.generated';
import { SheetStateFragmentDoc } from './publish-sheets.generated';
import { SheetReleasesFragmentDoc } from './sheet-releases.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ReleaseSheetsMutationVariables = Exact<{
  eventId: string;
  characterIds?: Array<string> | string | null | undefined;
  stage: Types.SheetStage;
}>;


export type ReleaseSheetsMutation = { publishSheets: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, readAt: string | null, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, isRead: boolean, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, myRegistration: { __typename: 'Registration', id: string, sheets: Array<{ __typename: 'Sheet', id: string }> | null } | null } };

export type ScheduleSheetsMutationVariables = Exact<{
  eventId: string;
  at: string;
  characterIds?: Array<string> | string | null | undefined;
  stage: Types.SheetStage;
}>;


export type ScheduleSheetsMutation = { scheduleSheets: { __typename: 'Event', id: string, timeZone: string, sheetReleases: Array<{ __typename: 'SheetRelease', id: string, at: string, stage: Types.SheetStage, characters: Array<{ __typename: 'Character', id: string, name: string }> | null }> | null } };


export const ReleaseSheetsDocument = gql`
    mutation ReleaseSheets($eventId: ID!, $characterIds: [ID!], $stage: SheetStage!) {
  publishSheets(eventId: $eventId, characterIds: $characterIds, stage: $stage) {
    ...ReleasedSheets
  }
}
    ${ReleasedSheetsFragmentDoc}
${SheetRowFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useReleaseSheetsMutation__
 *
 * To run a mutation, you first call `useReleaseSheetsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReleaseSheetsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [releaseSheetsMutation, { data, loading, error }] = useReleaseSheetsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      characterIds: // value for 'characterIds'
 *      stage: // value for 'stage'
 *   },
 * });
 */
export function useReleaseSheetsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReleaseSheetsMutation, ReleaseSheetsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReleaseSheetsMutation, ReleaseSheetsMutationVariables>(ReleaseSheetsDocument, options);
      }
export type ReleaseSheetsMutationHookResult = ReturnType<typeof useReleaseSheetsMutation>;
export const ScheduleSheetsDocument = gql`
    mutation ScheduleSheets($eventId: ID!, $at: DateTime!, $characterIds: [ID!], $stage: SheetStage!) {
  scheduleSheets(
    eventId: $eventId
    at: $at
    characterIds: $characterIds
    stage: $stage
  ) {
    ...SheetReleases
  }
}
    ${SheetReleasesFragmentDoc}`;

/**
 * __useScheduleSheetsMutation__
 *
 * To run a mutation, you first call `useScheduleSheetsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useScheduleSheetsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [scheduleSheetsMutation, { data, loading, error }] = useScheduleSheetsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      at: // value for 'at'
 *      characterIds: // value for 'characterIds'
 *      stage: // value for 'stage'
 *   },
 * });
 */
export function useScheduleSheetsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ScheduleSheetsMutation, ScheduleSheetsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ScheduleSheetsMutation, ScheduleSheetsMutationVariables>(ScheduleSheetsDocument, options);
      }
export type ScheduleSheetsMutationHookResult = ReturnType<typeof useScheduleSheetsMutation>;