// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ProgrammeEntryFragmentDoc, ProgrammeFragmentDoc } from './programme/programme.generated';
import { SheetBookFragmentDoc } from './sheet-book.generated';
import { HandoutFragmentDoc } from './handouts/handouts.generated';
import { AttachmentRowFragmentDoc } from '../../shared/attachments/attachment-row.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PreviewedCharacterQueryVariables = Exact<{
  id: string;
}>;


export type PreviewedCharacterQuery = { character: { __typename: 'Character', id: string, version: number | null, name: string, gender: Types.Gender | null, sheetProblem: string | null, event: { __typename: 'Event', id: string, timeZone: string }, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string }, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null } }> | null } | null };

export type PreviewedFragment = { __typename: 'Character', id: string, version: number | null, name: string, gender: Types.Gender | null, sheetProblem: string | null, event: { __typename: 'Event', id: string, timeZone: string }, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string }, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null } }> | null };

export type SheetPreviewQueryVariables = Exact<{
  characterId: string;
  stage: Types.SheetStage;
  gender?: Types.Gender | null | undefined;
  registrationId?: string | null | undefined;
}>;


export type SheetPreviewQuery = { sheetPreview: { __typename: 'Sheet', id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> } };

export const PreviewedFragmentDoc = gql`
    fragment Previewed on Character {
  id
  version
  name
  gender
  sheetProblem
  event {
    id
    timeZone
  }
  assignments {
    id
    gender
    registration {
      id
      user {
        id
        displayName
      }
      ...Programme
    }
  }
}
    `;
export const PreviewedCharacterDocument = gql`
    query PreviewedCharacter($id: ID!) {
  character(id: $id) {
    ...Previewed
  }
}
    ${PreviewedFragmentDoc}
${ProgrammeFragmentDoc}
${ProgrammeEntryFragmentDoc}`;

/**
 * __usePreviewedCharacterQuery__
 *
 * To run a query within a React component, call `usePreviewedCharacterQuery` and pass it any options that fit your needs.
 * When your component renders, `usePreviewedCharacterQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePreviewedCharacterQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function usePreviewedCharacterQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PreviewedCharacterQuery, PreviewedCharacterQueryVariables> & ({ variables: PreviewedCharacterQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PreviewedCharacterQuery, PreviewedCharacterQueryVariables>(PreviewedCharacterDocument, options);
      }
export function usePreviewedCharacterLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PreviewedCharacterQuery, PreviewedCharacterQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PreviewedCharacterQuery, PreviewedCharacterQueryVariables>(PreviewedCharacterDocument, options);
        }
// @ts-ignore
export function usePreviewedCharacterSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PreviewedCharacterQuery, PreviewedCharacterQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PreviewedCharacterQuery, PreviewedCharacterQueryVariables>;
export function usePreviewedCharacterSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PreviewedCharacterQuery, PreviewedCharacterQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PreviewedCharacterQuery | undefined, PreviewedCharacterQueryVariables>;
export function usePreviewedCharacterSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PreviewedCharacterQuery, PreviewedCharacterQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PreviewedCharacterQuery, PreviewedCharacterQueryVariables>(PreviewedCharacterDocument, options);
        }
export type PreviewedCharacterQueryHookResult = ReturnType<typeof usePreviewedCharacterQuery>;
export type PreviewedCharacterLazyQueryHookResult = ReturnType<typeof usePreviewedCharacterLazyQuery>;
export type PreviewedCharacterSuspenseQueryHookResult = ReturnType<typeof usePreviewedCharacterSuspenseQuery>;
export const SheetPreviewDocument = gql`
    query SheetPreview($characterId: ID!, $stage: SheetStage!, $gender: Gender, $registrationId: ID) {
  sheetPreview(
    characterId: $characterId
    stage: $stage
    gender: $gender
    registrationId: $registrationId
  ) {
    ...SheetBook
  }
}
    ${SheetBookFragmentDoc}
${HandoutFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useSheetPreviewQuery__
 *
 * To run a query within a React component, call `useSheetPreviewQuery` and pass it any options that fit your needs.
 * When your component renders, `useSheetPreviewQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSheetPreviewQuery({
 *   variables: {
 *      characterId: // value for 'characterId'
 *      stage: // value for 'stage'
 *      gender: // value for 'gender'
 *      registrationId: // value for 'registrationId'
 *   },
 * });
 */
export function useSheetPreviewQuery(baseOptions: ApolloReactHooks.QueryHookOptions<SheetPreviewQuery, SheetPreviewQueryVariables> & ({ variables: SheetPreviewQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SheetPreviewQuery, SheetPreviewQueryVariables>(SheetPreviewDocument, options);
      }
export function useSheetPreviewLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SheetPreviewQuery, SheetPreviewQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SheetPreviewQuery, SheetPreviewQueryVariables>(SheetPreviewDocument, options);
        }
// @ts-ignore
export function useSheetPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SheetPreviewQuery, SheetPreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SheetPreviewQuery, SheetPreviewQueryVariables>;
export function useSheetPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SheetPreviewQuery, SheetPreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SheetPreviewQuery | undefined, SheetPreviewQueryVariables>;
export function useSheetPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SheetPreviewQuery, SheetPreviewQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SheetPreviewQuery, SheetPreviewQueryVariables>(SheetPreviewDocument, options);
        }
export type SheetPreviewQueryHookResult = ReturnType<typeof useSheetPreviewQuery>;
export type SheetPreviewLazyQueryHookResult = ReturnType<typeof useSheetPreviewLazyQuery>;
export type SheetPreviewSuspenseQueryHookResult = ReturnType<typeof useSheetPreviewSuspenseQuery>;