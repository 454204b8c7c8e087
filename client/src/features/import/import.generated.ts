// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ImportPreviewQueryVariables = Exact<{
  eventId: string;
  fileId: string;
  settings: Types.ImportSettings;
}>;


export type ImportPreviewQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', readHealth: boolean }, questions: Array<{ __typename: 'Question', id: string, kind: Types.QuestionKind, label: string, isSensitive: boolean }> | null } | null, importPreview: { __typename: 'ImportPreview', fileName: string, headerLine: number, overflowCount: number, pausesOffers: boolean, refusal: string | null, fingerprint: string, firstLines: Array<{ __typename: 'ImportNote', line: number | null, text: string }>, columns: Array<{ __typename: 'ImportColumn', index: number, title: string, sample: string | null, field: Types.ImportField | null }>, tiers: Array<{ __typename: 'ImportTier', name: string, count: number, tierId: string | null, isCreated: boolean, priceCents: number }>, dateDoubts: Array<{ __typename: 'ImportNote', line: number | null, text: string }>, amountDoubts: Array<{ __typename: 'ImportNote', line: number | null, text: string }>, warnings: Array<{ __typename: 'ImportNote', line: number | null, text: string }>, rows: Array<{ __typename: 'ImportRow', line: number, name: string, email: string | null, outcome: Types.ImportOutcome, status: Types.RegistrationStatus, details: Array<string> }>, counts: { __typename: 'ImportCounts', created: number, updated: number, unchanged: number } } };

export type ApplyImportMutationVariables = Exact<{
  eventId: string;
  fileId: string;
  settings: Types.ImportSettings;
  fingerprint: string;
  invite: boolean;
}>;


export type ApplyImportMutation = { applyImport: { __typename: 'ImportCounts', created: number, updated: number, unchanged: number } };

export type ImportEventFragment = { __typename: 'Event', id: string, tiers: Array<{ __typename: 'Tier', id: string, name: string }> };

export type ImportQuestionsFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', readHealth: boolean }, questions: Array<{ __typename: 'Question', id: string, kind: Types.QuestionKind, label: string, isSensitive: boolean }> | null };

export type PreviewFragment = { __typename: 'ImportPreview', fileName: string, headerLine: number, overflowCount: number, pausesOffers: boolean, refusal: string | null, fingerprint: string, firstLines: Array<{ __typename: 'ImportNote', line: number | null, text: string }>, columns: Array<{ __typename: 'ImportColumn', index: number, title: string, sample: string | null, field: Types.ImportField | null }>, tiers: Array<{ __typename: 'ImportTier', name: string, count: number, tierId: string | null, isCreated: boolean, priceCents: number }>, dateDoubts: Array<{ __typename: 'ImportNote', line: number | null, text: string }>, amountDoubts: Array<{ __typename: 'ImportNote', line: number | null, text: string }>, warnings: Array<{ __typename: 'ImportNote', line: number | null, text: string }>, rows: Array<{ __typename: 'ImportRow', line: number, name: string, email: string | null, outcome: Types.ImportOutcome, status: Types.RegistrationStatus, details: Array<string> }>, counts: { __typename: 'ImportCounts', created: number, updated: number, unchanged: number } };

export type FileNoteFragment = { __typename: 'ImportNote', line: number | null, text: string };

export type ImportTotalsFragment = { __typename: 'ImportCounts', created: number, updated: number, unchanged: number };

export const ImportEventFragmentDoc = gql`
    fragment ImportEvent on Event {
  id
  tiers {
    id
    name
  }
}
    `;
export const ImportQuestionsFragmentDoc = gql`
    fragment ImportQuestions on Event {
  id
  viewerCan {
    readHealth
  }
  questions {
    id
    kind
    label
    isSensitive
  }
}
    `;
export const FileNoteFragmentDoc = gql`
    fragment FileNote on ImportNote {
  line
  text
}
    `;
export const ImportTotalsFragmentDoc = gql`
    fragment ImportTotals on ImportCounts {
  created
  updated
  unchanged
}
    `;
export const PreviewFragmentDoc = gql`
    fragment Preview on ImportPreview {
  fileName
  headerLine
  firstLines {
    ...FileNote
  }
  columns {
    index
    title
    sample
    field
  }
  tiers {
    name
    count
    tierId
    isCreated
    priceCents
  }
  dateDoubts {
    ...FileNote
  }
  amountDoubts {
    ...FileNote
  }
  warnings {
    ...FileNote
  }
  rows {
    line
    name
    email
    outcome
    status
    details
  }
  counts {
    ...ImportTotals
  }
  overflowCount
  pausesOffers
  refusal
  fingerprint
}
    `;
export const ImportPreviewDocument = gql`
    query ImportPreview($eventId: ID!, $fileId: ID!, $settings: ImportSettings!) {
  event(id: $eventId) {
    ...ImportQuestions
  }
  importPreview(eventId: $eventId, fileId: $fileId, settings: $settings) {
    ...Preview
  }
}
    ${ImportQuestionsFragmentDoc}
${PreviewFragmentDoc}
${FileNoteFragmentDoc}
${ImportTotalsFragmentDoc}`;

/**
 * __useImportPreviewQuery__
 *
 * To run a query within a React component, call `useImportPreviewQuery` and pass it any options that fit your needs.
 * When your component renders, `useImportPreviewQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useImportPreviewQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      fileId: // value for 'fileId'
 *      settings: // value for 'settings'
 *   },
 * });
 */
export function useImportPreviewQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ImportPreviewQuery, ImportPreviewQueryVariables> & ({ variables: ImportPreviewQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ImportPreviewQuery, ImportPreviewQueryVariables>(ImportPreviewDocument, options);
      }
export function useImportPreviewLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ImportPreviewQuery, ImportPreviewQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ImportPreviewQuery, ImportPreviewQueryVariables>(ImportPreviewDocument, options);
        }
// @ts-ignore
export function useImportPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ImportPreviewQuery, ImportPreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ImportPreviewQuery, ImportPreviewQueryVariables>;
export function useImportPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ImportPreviewQuery, ImportPreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ImportPreviewQuery | undefined, ImportPreviewQueryVariables>;
export function useImportPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ImportPreviewQuery, ImportPreviewQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ImportPreviewQuery, ImportPreviewQueryVariables>(ImportPreviewDocument, options);
        }
export type ImportPreviewQueryHookResult = ReturnType<typeof useImportPreviewQuery>;
export type ImportPreviewLazyQueryHookResult = ReturnType<typeof useImportPreviewLazyQuery>;
export type ImportPreviewSuspenseQueryHookResult = ReturnType<typeof useImportPreviewSuspenseQuery>;
export const ApplyImportDocument = gql`
    mutation ApplyImport($eventId: ID!, $fileId: ID!, $settings: ImportSettings!, $fingerprint: String!, $invite: Boolean!) {
  applyImport(
    eventId: $eventId
    fileId: $fileId
    settings: $settings
    fingerprint: $fingerprint
    invite: $invite
  ) {
    ...ImportTotals
  }
}
    ${ImportTotalsFragmentDoc}`;

/**
 * __useApplyImportMutation__
 *
 * To run a mutation, you first call `useApplyImportMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useApplyImportMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [applyImportMutation, { data, loading, error }] = useApplyImportMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      fileId: // value for 'fileId'
 *      settings: // value for 'settings'
 *      fingerprint: // value for 'fingerprint'
 *      invite: // value for 'invite'
 *   },
 * });
 */
export function useApplyImportMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ApplyImportMutation, ApplyImportMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ApplyImportMutation, ApplyImportMutationVariables>(ApplyImportDocument, options);
      }
export type ApplyImportMutationHookResult = ReturnType<typeof useApplyImportMutation>;