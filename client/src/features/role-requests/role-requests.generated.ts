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
export type RequestCardFragment = { __typename: 'RoleRequest', id: string, role: Types.Role, status: Types.RoleRequestStatus, justification: string, reviewNotes: string | null, viewerCanReview: boolean, createdAt: string, user: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } };

export type RoleRequestsQueryVariables = Exact<{
  status: Types.RoleRequestStatus;
  page: number;
  limit: number;
}>;


export type RoleRequestsQuery = { roleRequests: { __typename: 'RoleRequestPage', total: number, items: Array<{ __typename: 'RoleRequest', id: string, role: Types.Role, status: Types.RoleRequestStatus, justification: string, reviewNotes: string | null, viewerCanReview: boolean, createdAt: string, user: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } }> } };

export type ReviewRoleRequestMutationVariables = Exact<{
  id: string;
  isApproved: boolean;
  notes?: string | null | undefined;
}>;


export type ReviewRoleRequestMutation = { reviewRoleRequest: { __typename: 'RoleRequest', id: string, status: Types.RoleRequestStatus } };

export const RequestCardFragmentDoc = gql`
    fragment RequestCard on RoleRequest {
  id
  role
  status
  justification
  reviewNotes
  viewerCanReview
  createdAt
  user {
    id
    displayName
    ...UserAvatar
  }
}
    `;
export const RoleRequestsDocument = gql`
    query RoleRequests($status: RoleRequestStatus!, $page: Int!, $limit: Int!) {
  roleRequests(status: $status, page: $page, limit: $limit) {
    total
    items {
      ...RequestCard
    }
  }
}
    ${RequestCardFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useRoleRequestsQuery__
 *
 * To run a query within a React component, call `useRoleRequestsQuery` and pass it any options that fit your needs.
 * When your component renders, `useRoleRequestsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRoleRequestsQuery({
 *   variables: {
 *      status: // value for 'status'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useRoleRequestsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RoleRequestsQuery, RoleRequestsQueryVariables> & ({ variables: RoleRequestsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RoleRequestsQuery, RoleRequestsQueryVariables>(RoleRequestsDocument, options);
      }
export function useRoleRequestsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RoleRequestsQuery, RoleRequestsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RoleRequestsQuery, RoleRequestsQueryVariables>(RoleRequestsDocument, options);
        }
// @ts-ignore
export function useRoleRequestsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RoleRequestsQuery, RoleRequestsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RoleRequestsQuery, RoleRequestsQueryVariables>;
export function useRoleRequestsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RoleRequestsQuery, RoleRequestsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RoleRequestsQuery | undefined, RoleRequestsQueryVariables>;
export function useRoleRequestsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RoleRequestsQuery, RoleRequestsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RoleRequestsQuery, RoleRequestsQueryVariables>(RoleRequestsDocument, options);
        }
export type RoleRequestsQueryHookResult = ReturnType<typeof useRoleRequestsQuery>;
export type RoleRequestsLazyQueryHookResult = ReturnType<typeof useRoleRequestsLazyQuery>;
export type RoleRequestsSuspenseQueryHookResult = ReturnType<typeof useRoleRequestsSuspenseQuery>;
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