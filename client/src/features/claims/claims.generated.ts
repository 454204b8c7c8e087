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
export type MyClaimsQueryVariables = Exact<{ [key: string]: never; }>;


export type MyClaimsQuery = { myClaims: Array<{ __typename: 'Claim', id: string, eventTitle: string, name: string, status: Types.RegistrationStatus, hasBirthDate: boolean }> };

export type ClaimCardFragment = { __typename: 'Claim', id: string, eventTitle: string, name: string, status: Types.RegistrationStatus, hasBirthDate: boolean };

export type AcceptClaimMutationVariables = Exact<{
  id: string;
  asChild: boolean;
  birthDate?: string | null | undefined;
}>;


export type AcceptClaimMutation = { acceptClaim: { __typename: 'Registration', id: string, event: { __typename: 'Event', id: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null } };

export type ForwardClaimMutationVariables = Exact<{
  id: string;
  email: string;
}>;


export type ForwardClaimMutation = { forwardClaim: boolean };

export type DeclineClaimMutationVariables = Exact<{
  id: string;
}>;


export type DeclineClaimMutation = { declineClaim: boolean };

export const ClaimCardFragmentDoc = gql`
    fragment ClaimCard on Claim {
  id
  eventTitle
  name
  status
  hasBirthDate
}
    `;
export const MyClaimsDocument = gql`
    query MyClaims {
  myClaims {
    ...ClaimCard
  }
}
    ${ClaimCardFragmentDoc}`;

/**
 * __useMyClaimsQuery__
 *
 * To run a query within a React component, call `useMyClaimsQuery` and pass it any options that fit your needs.
 * When your component renders, `useMyClaimsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMyClaimsQuery({
 *   variables: {
 *   },
 * });
 */
export function useMyClaimsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<MyClaimsQuery, MyClaimsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MyClaimsQuery, MyClaimsQueryVariables>(MyClaimsDocument, options);
      }
export function useMyClaimsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MyClaimsQuery, MyClaimsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MyClaimsQuery, MyClaimsQueryVariables>(MyClaimsDocument, options);
        }
// @ts-ignore
export function useMyClaimsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MyClaimsQuery, MyClaimsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyClaimsQuery, MyClaimsQueryVariables>;
export function useMyClaimsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyClaimsQuery, MyClaimsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyClaimsQuery | undefined, MyClaimsQueryVariables>;
export function useMyClaimsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyClaimsQuery, MyClaimsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MyClaimsQuery, MyClaimsQueryVariables>(MyClaimsDocument, options);
        }
export type MyClaimsQueryHookResult = ReturnType<typeof useMyClaimsQuery>;
export type MyClaimsLazyQueryHookResult = ReturnType<typeof useMyClaimsLazyQuery>;
export type MyClaimsSuspenseQueryHookResult = ReturnType<typeof useMyClaimsSuspenseQuery>;
export const AcceptClaimDocument = gql`
    mutation AcceptClaim($id: ID!, $asChild: Boolean!, $birthDate: LocalDate) {
  acceptClaim(id: $id, asChild: $asChild, birthDate: $birthDate) {
    id
    event {
      id
    }
    sheets {
      id
    }
  }
}
    `;

/**
 * __useAcceptClaimMutation__
 *
 * To run a mutation, you first call `useAcceptClaimMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAcceptClaimMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [acceptClaimMutation, { data, loading, error }] = useAcceptClaimMutation({
 *   variables: {
 *      id: // value for 'id'
 *      asChild: // value for 'asChild'
 *      birthDate: // value for 'birthDate'
 *   },
 * });
 */
export function useAcceptClaimMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AcceptClaimMutation, AcceptClaimMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AcceptClaimMutation, AcceptClaimMutationVariables>(AcceptClaimDocument, options);
      }
export type AcceptClaimMutationHookResult = ReturnType<typeof useAcceptClaimMutation>;
export const ForwardClaimDocument = gql`
    mutation ForwardClaim($id: ID!, $email: String!) {
  forwardClaim(id: $id, email: $email)
}
    `;

/**
 * __useForwardClaimMutation__
 *
 * To run a mutation, you first call `useForwardClaimMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useForwardClaimMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [forwardClaimMutation, { data, loading, error }] = useForwardClaimMutation({
 *   variables: {
 *      id: // value for 'id'
 *      email: // value for 'email'
 *   },
 * });
 */
export function useForwardClaimMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ForwardClaimMutation, ForwardClaimMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ForwardClaimMutation, ForwardClaimMutationVariables>(ForwardClaimDocument, options);
      }
export type ForwardClaimMutationHookResult = ReturnType<typeof useForwardClaimMutation>;
export const DeclineClaimDocument = gql`
    mutation DeclineClaim($id: ID!) {
  declineClaim(id: $id)
}
    `;

/**
 * __useDeclineClaimMutation__
 *
 * To run a mutation, you first call `useDeclineClaimMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeclineClaimMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [declineClaimMutation, { data, loading, error }] = useDeclineClaimMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeclineClaimMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeclineClaimMutation, DeclineClaimMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeclineClaimMutation, DeclineClaimMutationVariables>(DeclineClaimDocument, options);
      }
export type DeclineClaimMutationHookResult = ReturnType<typeof useDeclineClaimMutation>;