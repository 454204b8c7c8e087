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
export type JournalEntryFragment = { __typename: 'AuditEntry', id: string, category: Types.AuditCategory, summary: string, reason: string | null, createdAt: string, eventId: string | null, eventTitle: string | null, actor: { __typename: 'User', id: string, displayName: string } | null, user: { __typename: 'User', id: string, displayName: string } | null };

export type AuditJournalQueryVariables = Exact<{
  filter?: Types.AuditFilter | null | undefined;
  page: number;
  limit: number;
}>;


export type AuditJournalQuery = { auditEntries: { __typename: 'AuditEntryPage', total: number, items: Array<{ __typename: 'AuditEntry', id: string, category: Types.AuditCategory, summary: string, reason: string | null, createdAt: string, eventId: string | null, eventTitle: string | null, actor: { __typename: 'User', id: string, displayName: string } | null, user: { __typename: 'User', id: string, displayName: string } | null }> } };

export type AuditFileQueryVariables = Exact<{
  filter?: Types.AuditFilter | null | undefined;
  format: Types.FileFormat;
}>;


export type AuditFileQuery = { auditFile: { __typename: 'ExportedFile', name: string, contentType: string, base64: string } };

export const JournalEntryFragmentDoc = gql`
    fragment JournalEntry on AuditEntry {
  id
  category
  summary
  reason
  createdAt
  eventId
  eventTitle
  actor {
    id
    displayName
  }
  user {
    id
    displayName
  }
}
    `;
export const AuditJournalDocument = gql`
    query AuditJournal($filter: AuditFilter, $page: Int!, $limit: Int!) {
  auditEntries(filter: $filter, page: $page, limit: $limit) {
    total
    items {
      ...JournalEntry
    }
  }
}
    ${JournalEntryFragmentDoc}`;

/**
 * __useAuditJournalQuery__
 *
 * To run a query within a React component, call `useAuditJournalQuery` and pass it any options that fit your needs.
 * When your component renders, `useAuditJournalQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAuditJournalQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useAuditJournalQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AuditJournalQuery, AuditJournalQueryVariables> & ({ variables: AuditJournalQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AuditJournalQuery, AuditJournalQueryVariables>(AuditJournalDocument, options);
      }
export function useAuditJournalLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AuditJournalQuery, AuditJournalQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AuditJournalQuery, AuditJournalQueryVariables>(AuditJournalDocument, options);
        }
// @ts-ignore
export function useAuditJournalSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AuditJournalQuery, AuditJournalQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AuditJournalQuery, AuditJournalQueryVariables>;
export function useAuditJournalSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AuditJournalQuery, AuditJournalQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AuditJournalQuery | undefined, AuditJournalQueryVariables>;
export function useAuditJournalSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AuditJournalQuery, AuditJournalQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AuditJournalQuery, AuditJournalQueryVariables>(AuditJournalDocument, options);
        }
export type AuditJournalQueryHookResult = ReturnType<typeof useAuditJournalQuery>;
export type AuditJournalLazyQueryHookResult = ReturnType<typeof useAuditJournalLazyQuery>;
export type AuditJournalSuspenseQueryHookResult = ReturnType<typeof useAuditJournalSuspenseQuery>;
export const AuditFileDocument = gql`
    query AuditFile($filter: AuditFilter, $format: FileFormat!) {
  auditFile(filter: $filter, format: $format) {
    name
    contentType
    base64
  }
}
    `;

/**
 * __useAuditFileQuery__
 *
 * To run a query within a React component, call `useAuditFileQuery` and pass it any options that fit your needs.
 * When your component renders, `useAuditFileQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAuditFileQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *      format: // value for 'format'
 *   },
 * });
 */
export function useAuditFileQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AuditFileQuery, AuditFileQueryVariables> & ({ variables: AuditFileQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AuditFileQuery, AuditFileQueryVariables>(AuditFileDocument, options);
      }
export function useAuditFileLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AuditFileQuery, AuditFileQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AuditFileQuery, AuditFileQueryVariables>(AuditFileDocument, options);
        }
// @ts-ignore
export function useAuditFileSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AuditFileQuery, AuditFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AuditFileQuery, AuditFileQueryVariables>;
export function useAuditFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AuditFileQuery, AuditFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AuditFileQuery | undefined, AuditFileQueryVariables>;
export function useAuditFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AuditFileQuery, AuditFileQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AuditFileQuery, AuditFileQueryVariables>(AuditFileDocument, options);
        }
export type AuditFileQueryHookResult = ReturnType<typeof useAuditFileQuery>;
export type AuditFileLazyQueryHookResult = ReturnType<typeof useAuditFileLazyQuery>;
export type AuditFileSuspenseQueryHookResult = ReturnType<typeof useAuditFileSuspenseQuery>;