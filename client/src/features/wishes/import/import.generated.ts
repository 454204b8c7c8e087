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
export type WishesImportPreviewQueryVariables = Exact<{
  eventId: string;
  file: Types.FileInput;
}>;


export type WishesImportPreviewQuery = { wishesImportPreview: { __typename: 'WishesImportPreview', rows: Array<{ __typename: 'WishesImportRow', line: number, name: string, choices: Array<string>, limits: Array<string>, isChanged: boolean, hadWishes: boolean }>, faults: Array<{ __typename: 'ImportNote', line: number | null, text: string }>, warnings: Array<{ __typename: 'ImportNote', text: string }> } };

export type WishesImportRowFragment = { __typename: 'WishesImportRow', line: number, name: string, choices: Array<string>, limits: Array<string>, isChanged: boolean, hadWishes: boolean };

export type ImportWishesMutationVariables = Exact<{
  eventId: string;
  file: Types.FileInput;
}>;


export type ImportWishesMutation = { importWishes: number };

export const WishesImportRowFragmentDoc = gql`
    fragment WishesImportRow on WishesImportRow {
  line
  name
  choices
  limits
  isChanged
  hadWishes
}
    `;
export const WishesImportPreviewDocument = gql`
    query WishesImportPreview($eventId: ID!, $file: FileInput!) {
  wishesImportPreview(eventId: $eventId, file: $file) {
    rows {
      ...WishesImportRow
    }
    faults {
      line
      text
    }
    warnings {
      text
    }
  }
}
    ${WishesImportRowFragmentDoc}`;

/**
 * __useWishesImportPreviewQuery__
 *
 * To run a query within a React component, call `useWishesImportPreviewQuery` and pass it any options that fit your needs.
 * When your component renders, `useWishesImportPreviewQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useWishesImportPreviewQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      file: // value for 'file'
 *   },
 * });
 */
export function useWishesImportPreviewQuery(baseOptions: ApolloReactHooks.QueryHookOptions<WishesImportPreviewQuery, WishesImportPreviewQueryVariables> & ({ variables: WishesImportPreviewQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<WishesImportPreviewQuery, WishesImportPreviewQueryVariables>(WishesImportPreviewDocument, options);
      }
export function useWishesImportPreviewLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<WishesImportPreviewQuery, WishesImportPreviewQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<WishesImportPreviewQuery, WishesImportPreviewQueryVariables>(WishesImportPreviewDocument, options);
        }
// @ts-ignore
export function useWishesImportPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<WishesImportPreviewQuery, WishesImportPreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WishesImportPreviewQuery, WishesImportPreviewQueryVariables>;
export function useWishesImportPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WishesImportPreviewQuery, WishesImportPreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WishesImportPreviewQuery | undefined, WishesImportPreviewQueryVariables>;
export function useWishesImportPreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WishesImportPreviewQuery, WishesImportPreviewQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<WishesImportPreviewQuery, WishesImportPreviewQueryVariables>(WishesImportPreviewDocument, options);
        }
export type WishesImportPreviewQueryHookResult = ReturnType<typeof useWishesImportPreviewQuery>;
export type WishesImportPreviewLazyQueryHookResult = ReturnType<typeof useWishesImportPreviewLazyQuery>;
export type WishesImportPreviewSuspenseQueryHookResult = ReturnType<typeof useWishesImportPreviewSuspenseQuery>;
export const ImportWishesDocument = gql`
    mutation ImportWishes($eventId: ID!, $file: FileInput!) {
  importWishes(eventId: $eventId, file: $file)
}
    `;

/**
 * __useImportWishesMutation__
 *
 * To run a mutation, you first call `useImportWishesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useImportWishesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [importWishesMutation, { data, loading, error }] = useImportWishesMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      file: // value for 'file'
 *   },
 * });
 */
export function useImportWishesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ImportWishesMutation, ImportWishesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ImportWishesMutation, ImportWishesMutationVariables>(ImportWishesDocument, options);
      }
export type ImportWishesMutationHookResult = ReturnType<typeof useImportWishesMutation>;