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
export type MyRequestFragment = { __typename: 'RoleRequest', id: string, status: Types.RoleRequestStatus, justification: string, reviewNotes: string | null, createdAt: string };

export type MyRoleRequestQueryVariables = Exact<{ [key: string]: never; }>;


export type MyRoleRequestQuery = { myRoleRequest: { __typename: 'RoleRequest', id: string, status: Types.RoleRequestStatus, justification: string, reviewNotes: string | null, createdAt: string } | null };

export type RequestOrganizerRoleMutationVariables = Exact<{
  justification: string;
}>;


export type RequestOrganizerRoleMutation = { requestOrganizerRole: { __typename: 'RoleRequest', id: string, status: Types.RoleRequestStatus, justification: string, reviewNotes: string | null, createdAt: string } };

export const MyRequestFragmentDoc = gql`
    fragment MyRequest on RoleRequest {
  id
  status
  justification
  reviewNotes
  createdAt
}
    `;
export const MyRoleRequestDocument = gql`
    query MyRoleRequest {
  myRoleRequest {
    ...MyRequest
  }
}
    ${MyRequestFragmentDoc}`;

/**
 * __useMyRoleRequestQuery__
 *
 * To run a query within a React component, call `useMyRoleRequestQuery` and pass it any options that fit your needs.
 * When your component renders, `useMyRoleRequestQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMyRoleRequestQuery({
 *   variables: {
 *   },
 * });
 */
export function useMyRoleRequestQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<MyRoleRequestQuery, MyRoleRequestQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MyRoleRequestQuery, MyRoleRequestQueryVariables>(MyRoleRequestDocument, options);
      }
export function useMyRoleRequestLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MyRoleRequestQuery, MyRoleRequestQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MyRoleRequestQuery, MyRoleRequestQueryVariables>(MyRoleRequestDocument, options);
        }
// @ts-ignore
export function useMyRoleRequestSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MyRoleRequestQuery, MyRoleRequestQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyRoleRequestQuery, MyRoleRequestQueryVariables>;
export function useMyRoleRequestSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyRoleRequestQuery, MyRoleRequestQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyRoleRequestQuery | undefined, MyRoleRequestQueryVariables>;
export function useMyRoleRequestSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyRoleRequestQuery, MyRoleRequestQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MyRoleRequestQuery, MyRoleRequestQueryVariables>(MyRoleRequestDocument, options);
        }
export type MyRoleRequestQueryHookResult = ReturnType<typeof useMyRoleRequestQuery>;
export type MyRoleRequestLazyQueryHookResult = ReturnType<typeof useMyRoleRequestLazyQuery>;
export type MyRoleRequestSuspenseQueryHookResult = ReturnType<typeof useMyRoleRequestSuspenseQuery>;
export const RequestOrganizerRoleDocument = gql`
    mutation RequestOrganizerRole($justification: String!) {
  requestOrganizerRole(justification: $justification) {
    ...MyRequest
  }
}
    ${MyRequestFragmentDoc}`;

/**
 * __useRequestOrganizerRoleMutation__
 *
 * To run a mutation, you first call `useRequestOrganizerRoleMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRequestOrganizerRoleMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [requestOrganizerRoleMutation, { data, loading, error }] = useRequestOrganizerRoleMutation({
 *   variables: {
 *      justification: // value for 'justification'
 *   },
 * });
 */
export function useRequestOrganizerRoleMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RequestOrganizerRoleMutation, RequestOrganizerRoleMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RequestOrganizerRoleMutation, RequestOrganizerRoleMutationVariables>(RequestOrganizerRoleDocument, options);
      }
export type RequestOrganizerRoleMutationHookResult = ReturnType<typeof useRequestOrganizerRoleMutation>;