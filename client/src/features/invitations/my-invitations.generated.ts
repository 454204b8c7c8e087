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
export type MyInvitationsQueryVariables = Exact<{ [key: string]: never; }>;


export type MyInvitationsQuery = { me: { __typename: 'User', id: string, email: string | null } | null, myInvitations: Array<{ __typename: 'ReceivedInvitation', id: string, eventTitle: string, role: Types.TeamRole | null, expiresAt: string, inviter: { __typename: 'User', id: string, displayName: string } }> };

export type InvitationCardFragment = { __typename: 'ReceivedInvitation', id: string, eventTitle: string, role: Types.TeamRole | null, expiresAt: string, inviter: { __typename: 'User', id: string, displayName: string } };

export type AcceptInvitationMutationVariables = Exact<{
  id: string;
}>;


export type AcceptInvitationMutation = { acceptInvitation: { __typename: 'Event', id: string } };

export type DeclineInvitationMutationVariables = Exact<{
  id: string;
}>;


export type DeclineInvitationMutation = { declineInvitation: boolean };

export const InvitationCardFragmentDoc = gql`
    fragment InvitationCard on ReceivedInvitation {
  id
  eventTitle
  role
  expiresAt
  inviter {
    id
    displayName
  }
}
    `;
export const MyInvitationsDocument = gql`
    query MyInvitations {
  me {
    id
    email
  }
  myInvitations {
    ...InvitationCard
  }
}
    ${InvitationCardFragmentDoc}`;

/**
 * __useMyInvitationsQuery__
 *
 * To run a query within a React component, call `useMyInvitationsQuery` and pass it any options that fit your needs.
 * When your component renders, `useMyInvitationsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMyInvitationsQuery({
 *   variables: {
 *   },
 * });
 */
export function useMyInvitationsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<MyInvitationsQuery, MyInvitationsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MyInvitationsQuery, MyInvitationsQueryVariables>(MyInvitationsDocument, options);
      }
export function useMyInvitationsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MyInvitationsQuery, MyInvitationsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MyInvitationsQuery, MyInvitationsQueryVariables>(MyInvitationsDocument, options);
        }
// @ts-ignore
export function useMyInvitationsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MyInvitationsQuery, MyInvitationsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyInvitationsQuery, MyInvitationsQueryVariables>;
export function useMyInvitationsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyInvitationsQuery, MyInvitationsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyInvitationsQuery | undefined, MyInvitationsQueryVariables>;
export function useMyInvitationsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyInvitationsQuery, MyInvitationsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MyInvitationsQuery, MyInvitationsQueryVariables>(MyInvitationsDocument, options);
        }
export type MyInvitationsQueryHookResult = ReturnType<typeof useMyInvitationsQuery>;
export type MyInvitationsLazyQueryHookResult = ReturnType<typeof useMyInvitationsLazyQuery>;
export type MyInvitationsSuspenseQueryHookResult = ReturnType<typeof useMyInvitationsSuspenseQuery>;
export const AcceptInvitationDocument = gql`
    mutation AcceptInvitation($id: ID!) {
  acceptInvitation(id: $id) {
    id
  }
}
    `;

/**
 * __useAcceptInvitationMutation__
 *
 * To run a mutation, you first call `useAcceptInvitationMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAcceptInvitationMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [acceptInvitationMutation, { data, loading, error }] = useAcceptInvitationMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useAcceptInvitationMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AcceptInvitationMutation, AcceptInvitationMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AcceptInvitationMutation, AcceptInvitationMutationVariables>(AcceptInvitationDocument, options);
      }
export type AcceptInvitationMutationHookResult = ReturnType<typeof useAcceptInvitationMutation>;
export const DeclineInvitationDocument = gql`
    mutation DeclineInvitation($id: ID!) {
  declineInvitation(id: $id)
}
    `;

/**
 * __useDeclineInvitationMutation__
 *
 * To run a mutation, you first call `useDeclineInvitationMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeclineInvitationMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [declineInvitationMutation, { data, loading, error }] = useDeclineInvitationMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeclineInvitationMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeclineInvitationMutation, DeclineInvitationMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeclineInvitationMutation, DeclineInvitationMutationVariables>(DeclineInvitationDocument, options);
      }
export type DeclineInvitationMutationHookResult = ReturnType<typeof useDeclineInvitationMutation>;