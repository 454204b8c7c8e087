// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { SheetHolderFragmentDoc, MySheetsFragmentDoc } from '../../features/sheets/my-sheets.generated';
import { ProgrammeEntryFragmentDoc, ProgrammeFragmentDoc } from '../../features/sheets/programme/programme.generated';
import { HeldSheetFragmentDoc } from '../../features/sheets/held-sheet.generated';
import { SheetBookFragmentDoc } from '../../features/sheets/sheet-book.generated';
import { HandoutFragmentDoc } from '../../features/sheets/handouts/handouts.generated';
import { AttachmentRowFragmentDoc } from '../../shared/attachments/attachment-row.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SheetPageQueryVariables = Exact<{
  id: string;
}>;


export type SheetPageQuery = { event: { __typename: 'Event', id: string, revision: number, title: string, timeZone: string, isWhoIsWhoOpen: boolean, viewerCanReadWhoIsWho: boolean, myRegistration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, sheets: Array<{ __typename: 'Sheet', publishedAt: string, isRead: boolean, id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, changes: Array<{ __typename: 'SheetChange', label: string, before: string | null, after: string | null }>, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, sheets: Array<{ __typename: 'Sheet', publishedAt: string, isRead: boolean, id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, changes: Array<{ __typename: 'SheetChange', label: string, before: string | null, after: string | null }>, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null }> } | null };


export const SheetPageDocument = gql`
    query SheetPage($id: ID!) {
  event(id: $id) {
    id
    revision
    ...MySheets
  }
}
    ${MySheetsFragmentDoc}
${SheetHolderFragmentDoc}
${ProgrammeFragmentDoc}
${ProgrammeEntryFragmentDoc}
${HeldSheetFragmentDoc}
${SheetBookFragmentDoc}
${HandoutFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useSheetPageQuery__
 *
 * To run a query within a React component, call `useSheetPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useSheetPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSheetPageQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useSheetPageQuery(baseOptions: ApolloReactHooks.QueryHookOptions<SheetPageQuery, SheetPageQueryVariables> & ({ variables: SheetPageQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SheetPageQuery, SheetPageQueryVariables>(SheetPageDocument, options);
      }
export function useSheetPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SheetPageQuery, SheetPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SheetPageQuery, SheetPageQueryVariables>(SheetPageDocument, options);
        }
// @ts-ignore
export function useSheetPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SheetPageQuery, SheetPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SheetPageQuery, SheetPageQueryVariables>;
export function useSheetPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SheetPageQuery, SheetPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SheetPageQuery | undefined, SheetPageQueryVariables>;
export function useSheetPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SheetPageQuery, SheetPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SheetPageQuery, SheetPageQueryVariables>(SheetPageDocument, options);
        }
export type SheetPageQueryHookResult = ReturnType<typeof useSheetPageQuery>;
export type SheetPageLazyQueryHookResult = ReturnType<typeof useSheetPageLazyQuery>;
export type SheetPageSuspenseQueryHookResult = ReturnType<typeof useSheetPageSuspenseQuery>;