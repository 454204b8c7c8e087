// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { UserAvatarFragmentDoc } from '../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type AvatarEditorFragment = { __typename: 'User', version: number | null, displayName: string, email: string | null, id: string, initials: string, avatarUrl: string | null };

export type MyAvatarQueryVariables = Exact<{ [key: string]: never; }>;


export type MyAvatarQuery = { me: { __typename: 'User', version: number | null, displayName: string, email: string | null, id: string, initials: string, avatarUrl: string | null } | null };

export type RemoveAvatarMutationVariables = Exact<{ [key: string]: never; }>;


export type RemoveAvatarMutation = { removeAvatar: { __typename: 'User', version: number | null, displayName: string, email: string | null, id: string, initials: string, avatarUrl: string | null } };

export const AvatarEditorFragmentDoc = gql`
    fragment AvatarEditor on User {
  ...UserAvatar
  version
  displayName
  email
}
    `;
export const MyAvatarDocument = gql`
    query MyAvatar {
  me {
    ...AvatarEditor
  }
}
    ${AvatarEditorFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useMyAvatarQuery__
 *
 * To run a query within a React component, call `useMyAvatarQuery` and pass it any options that fit your needs.
 * When your component renders, `useMyAvatarQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMyAvatarQuery({
 *   variables: {
 *   },
 * });
 */
export function useMyAvatarQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<MyAvatarQuery, MyAvatarQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MyAvatarQuery, MyAvatarQueryVariables>(MyAvatarDocument, options);
      }
export function useMyAvatarLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MyAvatarQuery, MyAvatarQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MyAvatarQuery, MyAvatarQueryVariables>(MyAvatarDocument, options);
        }
// @ts-ignore
export function useMyAvatarSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MyAvatarQuery, MyAvatarQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyAvatarQuery, MyAvatarQueryVariables>;
export function useMyAvatarSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyAvatarQuery, MyAvatarQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyAvatarQuery | undefined, MyAvatarQueryVariables>;
export function useMyAvatarSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyAvatarQuery, MyAvatarQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MyAvatarQuery, MyAvatarQueryVariables>(MyAvatarDocument, options);
        }
export type MyAvatarQueryHookResult = ReturnType<typeof useMyAvatarQuery>;
export type MyAvatarLazyQueryHookResult = ReturnType<typeof useMyAvatarLazyQuery>;
export type MyAvatarSuspenseQueryHookResult = ReturnType<typeof useMyAvatarSuspenseQuery>;
export const RemoveAvatarDocument = gql`
    mutation RemoveAvatar {
  removeAvatar {
    ...AvatarEditor
  }
}
    ${AvatarEditorFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useRemoveAvatarMutation__
 *
 * To run a mutation, you first call `useRemoveAvatarMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRemoveAvatarMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [removeAvatarMutation, { data, loading, error }] = useRemoveAvatarMutation({
 *   variables: {
 *   },
 * });
 */
export function useRemoveAvatarMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RemoveAvatarMutation, RemoveAvatarMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RemoveAvatarMutation, RemoveAvatarMutationVariables>(RemoveAvatarDocument, options);
      }
export type RemoveAvatarMutationHookResult = ReturnType<typeof useRemoveAvatarMutation>;