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
export type PublishSheetsFragment = { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }> };

export type ReleaseSheetsMutationVariables = Exact<{
  eventId: string;
}>;


export type ReleaseSheetsMutation = { publishSheets: { __typename: 'Event', id: string, myRegistration: { __typename: 'Registration', id: string, sheets: Array<{ __typename: 'Sheet', id: string }> | null } | null, characters: Array<{ __typename: 'Character', id: string, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus }> | null }> } };

export const PublishSheetsFragmentDoc = gql`
    fragment PublishSheets on Event {
  id
  characters {
    id
    assignments {
      id
      sheetStatus
    }
  }
}
    `;
export const ReleaseSheetsDocument = gql`
    mutation ReleaseSheets($eventId: ID!) {
  publishSheets(eventId: $eventId) {
    ...PublishSheets
    myRegistration {
      id
      sheets {
        id
      }
    }
  }
}
    ${PublishSheetsFragmentDoc}`;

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
 *   },
 * });
 */
export function useReleaseSheetsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReleaseSheetsMutation, ReleaseSheetsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReleaseSheetsMutation, ReleaseSheetsMutationVariables>(ReleaseSheetsDocument, options);
      }
export type ReleaseSheetsMutationHookResult = ReturnType<typeof useReleaseSheetsMutation>;