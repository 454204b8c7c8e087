// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { UserAvatarFragmentDoc } from '../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PendingRequestFragment = { __typename: 'RoleRequest', id: string, justification: string, createdAt: string, user: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } };

export type PendingRoleRequestsQueryVariables = Exact<{
  page: number;
  limit: number;
}>;


export type PendingRoleRequestsQuery = { roleRequests: { __typename: 'RoleRequestPage', total: number, items: Array<{ __typename: 'RoleRequest', id: string, justification: string, createdAt: string, user: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } }> } };

export type ReviewRoleRequestMutationVariables = Exact<{
  id: string;
  isApproved: boolean;
  notes?: string | null | undefined;
}>;


export type ReviewRoleRequestMutation = { reviewRoleRequest: { __typename: 'RoleRequest', id: string, status: Types.RoleRequestStatus } };

export const PendingRequestFragmentDoc = gql`
    fragment PendingRequest on RoleRequest {
  id
  justification
  createdAt
  user {
    id
    displayName
    ...UserAvatar
  }
}
    `;
export const PendingRoleRequestsDocument = gql`
    query PendingRoleRequests($page: Int!, $limit: Int!) {
  roleRequests(page: $page, limit: $limit) {
    total
    items {
      ...PendingRequest
    }
  }
}
    ${PendingRequestFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __usePendingRoleRequestsQuery__
 *
 * To run a query within a React component, call `usePendingRoleRequestsQuery` and pass it any options that fit your needs.
 * When your component renders, `usePendingRoleRequestsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePendingRoleRequestsQuery({
 *   variables: {
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function usePendingRoleRequestsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PendingRoleRequestsQuery, PendingRoleRequestsQueryVariables> & ({ variables: PendingRoleRequestsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PendingRoleRequestsQuery, PendingRoleRequestsQueryVariables>(PendingRoleRequestsDocument, options);
      }
export function usePendingRoleRequestsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PendingRoleRequestsQuery, PendingRoleRequestsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PendingRoleRequestsQuery, PendingRoleRequestsQueryVariables>(PendingRoleRequestsDocument, options);
        }
// @ts-ignore
export function usePendingRoleRequestsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PendingRoleRequestsQuery, PendingRoleRequestsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PendingRoleRequestsQuery, PendingRoleRequestsQueryVariables>;
export function usePendingRoleRequestsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PendingRoleRequestsQuery, PendingRoleRequestsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PendingRoleRequestsQuery | undefined, PendingRoleRequestsQueryVariables>;
export function usePendingRoleRequestsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PendingRoleRequestsQuery, PendingRoleRequestsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PendingRoleRequestsQuery, PendingRoleRequestsQueryVariables>(PendingRoleRequestsDocument, options);
        }
export type PendingRoleRequestsQueryHookResult = ReturnType<typeof usePendingRoleRequestsQuery>;
export type PendingRoleRequestsLazyQueryHookResult = ReturnType<typeof usePendingRoleRequestsLazyQuery>;
export type PendingRoleRequestsSuspenseQueryHookResult = ReturnType<typeof usePendingRoleRequestsSuspenseQuery>;
export const ReviewRoleRequestDocument = gql`
    mutation ReviewRoleRequest($id: ID!, $isApproved: Boolean!, $notes: String) {
  reviewRoleRequest(id: $id, isApproved: $isApproved, notes: $notes) {
    id
    status
  }
}
    `;

/**
 * __useReviewRoleRequestMutation__
 *
 * To run a mutation, you first call `useReviewRoleRequestMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReviewRoleRequestMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reviewRoleRequestMutation, { data, loading, error }] = useReviewRoleRequestMutation({
 *   variables: {
 *      id: // value for 'id'
 *      isApproved: // value for 'isApproved'
 *      notes: // value for 'notes'
 *   },
 * });
 */
export function useReviewRoleRequestMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReviewRoleRequestMutation, ReviewRoleRequestMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReviewRoleRequestMutation, ReviewRoleRequestMutationVariables>(ReviewRoleRequestDocument, options);
      }
export type ReviewRoleRequestMutationHookResult = ReturnType<typeof useReviewRoleRequestMutation>;