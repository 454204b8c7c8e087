// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CharactersImportPreviewQueryVariables = Exact<{
  eventId: string;
  file: Types.FileInput;
  columns?: Array<Types.CharacterColumnInput> | Types.CharacterColumnInput | null | undefined;
}>;


export type CharactersImportPreviewQuery = { charactersImportPreview: { __typename: 'CharactersImportPreview', newFactions: Array<string>, refusal: string | null, columns: Array<{ __typename: 'CharacterColumn', index: number, title: string, sample: string | null, field: Types.CharacterField | null }>, rows: Array<{ __typename: 'CharacterImportRow', line: number, name: string, gender: Types.Gender, factions: Array<string>, description: string | null, secrets: Array<string>, isNew: boolean }>, warnings: Array<{ __typename: 'ImportNote', text: string }> } };

export type CharacterColumnFragment = { __typename: 'CharacterColumn', index: number, title: string, sample: string | null, field: Types.CharacterField | null };

export type CharacterImportRowFragment = { __typename: 'CharacterImportRow', line: number, name: string, gender: Types.Gender, factions: Array<string>, description: string | null, secrets: Array<string>, isNew: boolean };

export type ImportCharactersMutationVariables = Exact<{
  eventId: string;
  file: Types.FileInput;
  columns?: Array<Types.CharacterColumnInput> | Types.CharacterColumnInput | null | undefined;
}>;


export type ImportCharactersMutation = { importCharacters: { __typename: 'Event', id: string } };

export type CharactersFileQueryVariables = Exact<{
  eventId: string;
  format: Types.FileFormat;
}>;


export type CharactersFileQuery = { charactersFile: { __typename: 'ExportedFile', name: string, contentType: string, base64: string } };

export type ArchiveRightQueryVariables = Exact<{
  eventId: string;
}>;


export type ArchiveRightQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', duplicate: boolean } } | null };

export const CharacterColumnFragmentDoc = gql`
    fragment CharacterColumn on CharacterColumn {
  index
  title
  sample
  field
}
    `;
export const CharacterImportRowFragmentDoc = gql`
    fragment CharacterImportRow on CharacterImportRow {
  line
  name
  gender
  factions
  description
  secrets
  isNew
}
    `;
export const CharactersImportPreviewDocument = gql`
    query CharactersImportPreview($eventId: ID!, $file: FileInput!, $columns: [CharacterColumnInput!]) {
  charactersImportPreview(eventId: $eventId, file: $file, columns: $columns) {
    columns {
      ...CharacterColumn
    }
    rows {
      ...CharacterImportRow
    }
    newFactions
    warnings {
      text
    }
    refusal
  }
}
    ${CharacterColumnFragmentDoc}
${CharacterImportRowFragmentDoc}`;

/**
 * __useCharactersImportPreviewQuery__
 *
 * To run a query within a React component, call `useCharactersImportPreviewQuery` and pass it any options that fit your needs.
 * When your component renders, `useCharactersImportPreviewQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCharactersImportPreviewQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      file: // value for 'file'
 *      columns: // value for 'columns'
 *   },
 * });
 */
export function useCharactersImportPreviewQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CharactersImportPreviewQuery, CharactersImportPreviewQueryVariables> & ({ variables: CharactersImportPreviewQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CharactersImportPreviewQuery, CharactersImportPreviewQueryVariables>(CharactersImportPreviewDocument, options);
      }
export function useCharactersImportPreviewLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CharactersImportPreviewQuery, CharactersImportPreviewQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CharactersImportPreviewQuery, CharactersImportPreviewQueryVariables>(CharactersImportPreviewDocument, options);
        }
// @ts-ignore
export function useCharactersImportPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CharactersImportPreviewQuery, CharactersImportPreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharactersImportPreviewQuery, CharactersImportPreviewQueryVariables>;
export function useCharactersImportPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharactersImportPreviewQuery, CharactersImportPreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharactersImportPreviewQuery | undefined, CharactersImportPreviewQueryVariables>;
export function useCharactersImportPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharactersImportPreviewQuery, CharactersImportPreviewQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CharactersImportPreviewQuery, CharactersImportPreviewQueryVariables>(CharactersImportPreviewDocument, options);
        }
export type CharactersImportPreviewQueryHookResult = ReturnType<typeof useCharactersImportPreviewQuery>;
export type CharactersImportPreviewLazyQueryHookResult = ReturnType<typeof useCharactersImportPreviewLazyQuery>;
export type CharactersImportPreviewSuspenseQueryHookResult = ReturnType<typeof useCharactersImportPreviewSuspenseQuery>;
export const ImportCharactersDocument = gql`
    mutation ImportCharacters($eventId: ID!, $file: FileInput!, $columns: [CharacterColumnInput!]) {
  importCharacters(eventId: $eventId, file: $file, columns: $columns) {
    id
  }
}
    `;

/**
 * __useImportCharactersMutation__
 *
 * To run a mutation, you first call `useImportCharactersMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useImportCharactersMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [importCharactersMutation, { data, loading, error }] = useImportCharactersMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      file: // value for 'file'
 *      columns: // value for 'columns'
 *   },
 * });
 */
export function useImportCharactersMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ImportCharactersMutation, ImportCharactersMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ImportCharactersMutation, ImportCharactersMutationVariables>(ImportCharactersDocument, options);
      }
export type ImportCharactersMutationHookResult = ReturnType<typeof useImportCharactersMutation>;
export const CharactersFileDocument = gql`
    query CharactersFile($eventId: ID!, $format: FileFormat!) {
  charactersFile(eventId: $eventId, format: $format) {
    name
    contentType
    base64
  }
}
    `;

/**
 * __useCharactersFileQuery__
 *
 * To run a query within a React component, call `useCharactersFileQuery` and pass it any options that fit your needs.
 * When your component renders, `useCharactersFileQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCharactersFileQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      format: // value for 'format'
 *   },
 * });
 */
export function useCharactersFileQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CharactersFileQuery, CharactersFileQueryVariables> & ({ variables: CharactersFileQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CharactersFileQuery, CharactersFileQueryVariables>(CharactersFileDocument, options);
      }
export function useCharactersFileLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CharactersFileQuery, CharactersFileQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CharactersFileQuery, CharactersFileQueryVariables>(CharactersFileDocument, options);
        }
// @ts-ignore
export function useCharactersFileSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CharactersFileQuery, CharactersFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharactersFileQuery, CharactersFileQueryVariables>;
export function useCharactersFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharactersFileQuery, CharactersFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharactersFileQuery | undefined, CharactersFileQueryVariables>;
export function useCharactersFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharactersFileQuery, CharactersFileQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CharactersFileQuery, CharactersFileQueryVariables>(CharactersFileDocument, options);
        }
export type CharactersFileQueryHookResult = ReturnType<typeof useCharactersFileQuery>;
export type CharactersFileLazyQueryHookResult = ReturnType<typeof useCharactersFileLazyQuery>;
export type CharactersFileSuspenseQueryHookResult = ReturnType<typeof useCharactersFileSuspenseQuery>;
export const ArchiveRightDocument = gql`
    query ArchiveRight($eventId: ID!) {
  event(id: $eventId) {
    id
    viewerCan {
      duplicate
    }
  }
}
    `;

/**
 * __useArchiveRightQuery__
 *
 * To run a query within a React component, call `useArchiveRightQuery` and pass it any options that fit your needs.
 * When your component renders, `useArchiveRightQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useArchiveRightQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useArchiveRightQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ArchiveRightQuery, ArchiveRightQueryVariables> & ({ variables: ArchiveRightQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ArchiveRightQuery, ArchiveRightQueryVariables>(ArchiveRightDocument, options);
      }
export function useArchiveRightLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ArchiveRightQuery, ArchiveRightQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ArchiveRightQuery, ArchiveRightQueryVariables>(ArchiveRightDocument, options);
        }
// @ts-ignore
export function useArchiveRightSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ArchiveRightQuery, ArchiveRightQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ArchiveRightQuery, ArchiveRightQueryVariables>;
export function useArchiveRightSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ArchiveRightQuery, ArchiveRightQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ArchiveRightQuery | undefined, ArchiveRightQueryVariables>;
export function useArchiveRightSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ArchiveRightQuery, ArchiveRightQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ArchiveRightQuery, ArchiveRightQueryVariables>(ArchiveRightDocument, options);
        }
export type ArchiveRightQueryHookResult = ReturnType<typeof useArchiveRightQuery>;
export type ArchiveRightLazyQueryHookResult = ReturnType<typeof useArchiveRightLazyQuery>;
export type ArchiveRightSuspenseQueryHookResult = ReturnType<typeof useArchiveRightSuspenseQuery>;