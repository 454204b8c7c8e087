// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EditedCoverFragment = { __typename: 'Event', id: string, version: number, coverUrl: string | null, coverThumbnailUrl: string | null };

export type UploadedCoverQueryVariables = Exact<{
  id: string;
}>;


export type UploadedCoverQuery = { event: { __typename: 'Event', id: string, version: number, coverUrl: string | null, coverThumbnailUrl: string | null } | null };

export type RemoveEventCoverMutationVariables = Exact<{
  id: string;
}>;


export type RemoveEventCoverMutation = { removeEventCover: { __typename: 'Event', id: string, version: number, coverUrl: string | null, coverThumbnailUrl: string | null } };

export const EditedCoverFragmentDoc = gql`
    fragment EditedCover on Event {
  id
  version
  coverUrl
  coverThumbnailUrl
}
    `;
export const UploadedCoverDocument = gql`
    query UploadedCover($id: ID!) {
  event(id: $id) {
    ...EditedCover
  }
}
    ${EditedCoverFragmentDoc}`;

/**
 * __useUploadedCoverQuery__
 *
 * To run a query within a React component, call `useUploadedCoverQuery` and pass it any options that fit your needs.
 * When your component renders, `useUploadedCoverQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useUploadedCoverQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useUploadedCoverQuery(baseOptions: ApolloReactHooks.QueryHookOptions<UploadedCoverQuery, UploadedCoverQueryVariables> & ({ variables: UploadedCoverQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<UploadedCoverQuery, UploadedCoverQueryVariables>(UploadedCoverDocument, options);
      }
export function useUploadedCoverLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<UploadedCoverQuery, UploadedCoverQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<UploadedCoverQuery, UploadedCoverQueryVariables>(UploadedCoverDocument, options);
        }
// @ts-ignore
export function useUploadedCoverSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<UploadedCoverQuery, UploadedCoverQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UploadedCoverQuery, UploadedCoverQueryVariables>;
export function useUploadedCoverSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UploadedCoverQuery, UploadedCoverQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UploadedCoverQuery | undefined, UploadedCoverQueryVariables>;
export function useUploadedCoverSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UploadedCoverQuery, UploadedCoverQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<UploadedCoverQuery, UploadedCoverQueryVariables>(UploadedCoverDocument, options);
        }
export type UploadedCoverQueryHookResult = ReturnType<typeof useUploadedCoverQuery>;
export type UploadedCoverLazyQueryHookResult = ReturnType<typeof useUploadedCoverLazyQuery>;
export type UploadedCoverSuspenseQueryHookResult = ReturnType<typeof useUploadedCoverSuspenseQuery>;
export const RemoveEventCoverDocument = gql`
    mutation RemoveEventCover($id: ID!) {
  removeEventCover(id: $id) {
    ...EditedCover
  }
}
    ${EditedCoverFragmentDoc}`;

/**
 * __useRemoveEventCoverMutation__
 *
 * To run a mutation, you first call `useRemoveEventCoverMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRemoveEventCoverMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [removeEventCoverMutation, { data, loading, error }] = useRemoveEventCoverMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRemoveEventCoverMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RemoveEventCoverMutation, RemoveEventCoverMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RemoveEventCoverMutation, RemoveEventCoverMutationVariables>(RemoveEventCoverDocument, options);
      }
export type RemoveEventCoverMutationHookResult = ReturnType<typeof useRemoveEventCoverMutation>;