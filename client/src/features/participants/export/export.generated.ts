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
export type ParticipantsFileQueryVariables = Exact<{
  eventId: string;
  list: Types.ParticipantsList;
  format: Types.FileFormat;
  ids?: Array<string> | string | null | undefined;
}>;


export type ParticipantsFileQuery = { participantsFile: { __typename: 'ExportedFile', name: string, contentType: string, base64: string } };


export const ParticipantsFileDocument = gql`
    query ParticipantsFile($eventId: ID!, $list: ParticipantsList!, $format: FileFormat!, $ids: [ID!]) {
  participantsFile(eventId: $eventId, list: $list, format: $format, ids: $ids) {
    name
    contentType
    base64
  }
}
    `;

/**
 * __useParticipantsFileQuery__
 *
 * To run a query within a React component, call `useParticipantsFileQuery` and pass it any options that fit your needs.
 * When your component renders, `useParticipantsFileQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useParticipantsFileQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      list: // value for 'list'
 *      format: // value for 'format'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useParticipantsFileQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ParticipantsFileQuery, ParticipantsFileQueryVariables> & ({ variables: ParticipantsFileQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ParticipantsFileQuery, ParticipantsFileQueryVariables>(ParticipantsFileDocument, options);
      }
export function useParticipantsFileLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ParticipantsFileQuery, ParticipantsFileQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ParticipantsFileQuery, ParticipantsFileQueryVariables>(ParticipantsFileDocument, options);
        }
// @ts-ignore
export function useParticipantsFileSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ParticipantsFileQuery, ParticipantsFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ParticipantsFileQuery, ParticipantsFileQueryVariables>;
export function useParticipantsFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ParticipantsFileQuery, ParticipantsFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ParticipantsFileQuery | undefined, ParticipantsFileQueryVariables>;
export function useParticipantsFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ParticipantsFileQuery, ParticipantsFileQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ParticipantsFileQuery, ParticipantsFileQueryVariables>(ParticipantsFileDocument, options);
        }
export type ParticipantsFileQueryHookResult = ReturnType<typeof useParticipantsFileQuery>;
export type ParticipantsFileLazyQueryHookResult = ReturnType<typeof useParticipantsFileLazyQuery>;
export type ParticipantsFileSuspenseQueryHookResult = ReturnType<typeof useParticipantsFileSuspenseQuery>;