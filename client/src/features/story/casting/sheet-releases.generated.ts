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
export type SheetReleasesFragment = { __typename: 'Event', id: string, timeZone: string, sheetReleases: Array<{ __typename: 'SheetRelease', id: string, at: string, stage: Types.SheetStage, characters: Array<{ __typename: 'Character', id: string, name: string }> | null }> | null };

export type CancelSheetReleaseMutationVariables = Exact<{
  id: string;
}>;


export type CancelSheetReleaseMutation = { cancelSheetRelease: { __typename: 'Event', id: string, timeZone: string, sheetReleases: Array<{ __typename: 'SheetRelease', id: string, at: string, stage: Types.SheetStage, characters: Array<{ __typename: 'Character', id: string, name: string }> | null }> | null } };

export const SheetReleasesFragmentDoc = gql`
    fragment SheetReleases on Event {
  id
  timeZone
  sheetReleases {
    id
    at
    stage
    characters {
      id
      name
    }
  }
}
    `;
export const CancelSheetReleaseDocument = gql`
    mutation CancelSheetRelease($id: ID!) {
  cancelSheetRelease(id: $id) {
    ...SheetReleases
  }
}
    ${SheetReleasesFragmentDoc}`;

/**
 * __useCancelSheetReleaseMutation__
 *
 * To run a mutation, you first call `useCancelSheetReleaseMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCancelSheetReleaseMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [cancelSheetReleaseMutation, { data, loading, error }] = useCancelSheetReleaseMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCancelSheetReleaseMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CancelSheetReleaseMutation, CancelSheetReleaseMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CancelSheetReleaseMutation, CancelSheetReleaseMutationVariables>(CancelSheetReleaseDocument, options);
      }
export type CancelSheetReleaseMutationHookResult = ReturnType<typeof useCancelSheetReleaseMutation>;