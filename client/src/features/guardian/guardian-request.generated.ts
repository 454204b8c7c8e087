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
export type GuardianRequestQueryVariables = Exact<{
  token: string;
}>;


export type GuardianRequestQuery = { guardianRequest: { __typename: 'GuardianRequest', childName: string, eventTitle: string, eventDate: string | null, timeZone: string, location: string | null, contentWarnings: Array<string> } | null };

export type ConsentFormFragment = { __typename: 'GuardianRequest', childName: string, eventTitle: string, eventDate: string | null, timeZone: string, location: string | null, contentWarnings: Array<string> };

export type GiveGuardianConsentMutationVariables = Exact<{
  token: string;
  input: Types.GuardianInput;
}>;


export type GiveGuardianConsentMutation = { giveGuardianConsent: boolean };

export const ConsentFormFragmentDoc = gql`
    fragment ConsentForm on GuardianRequest {
  childName
  eventTitle
  eventDate
  timeZone
  location
  contentWarnings
}
    `;
export const GuardianRequestDocument = gql`
    query GuardianRequest($token: String!) {
  guardianRequest(token: $token) {
    ...ConsentForm
  }
}
    ${ConsentFormFragmentDoc}`;

/**
 * __useGuardianRequestQuery__
 *
 * To run a query within a React component, call `useGuardianRequestQuery` and pass it any options that fit your needs.
 * When your component renders, `useGuardianRequestQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useGuardianRequestQuery({
 *   variables: {
 *      token: // value for 'token'
 *   },
 * });
 */
export function useGuardianRequestQuery(baseOptions: ApolloReactHooks.QueryHookOptions<GuardianRequestQuery, GuardianRequestQueryVariables> & ({ variables: GuardianRequestQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<GuardianRequestQuery, GuardianRequestQueryVariables>(GuardianRequestDocument, options);
      }
export function useGuardianRequestLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<GuardianRequestQuery, GuardianRequestQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<GuardianRequestQuery, GuardianRequestQueryVariables>(GuardianRequestDocument, options);
        }
// @ts-ignore
export function useGuardianRequestSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<GuardianRequestQuery, GuardianRequestQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GuardianRequestQuery, GuardianRequestQueryVariables>;
export function useGuardianRequestSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GuardianRequestQuery, GuardianRequestQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GuardianRequestQuery | undefined, GuardianRequestQueryVariables>;
export function useGuardianRequestSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GuardianRequestQuery, GuardianRequestQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<GuardianRequestQuery, GuardianRequestQueryVariables>(GuardianRequestDocument, options);
        }
export type GuardianRequestQueryHookResult = ReturnType<typeof useGuardianRequestQuery>;
export type GuardianRequestLazyQueryHookResult = ReturnType<typeof useGuardianRequestLazyQuery>;
export type GuardianRequestSuspenseQueryHookResult = ReturnType<typeof useGuardianRequestSuspenseQuery>;
export const GiveGuardianConsentDocument = gql`
    mutation GiveGuardianConsent($token: String!, $input: GuardianInput!) {
  giveGuardianConsent(token: $token, input: $input)
}
    `;

/**
 * __useGiveGuardianConsentMutation__
 *
 * To run a mutation, you first call `useGiveGuardianConsentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useGiveGuardianConsentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [giveGuardianConsentMutation, { data, loading, error }] = useGiveGuardianConsentMutation({
 *   variables: {
 *      token: // value for 'token'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useGiveGuardianConsentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<GiveGuardianConsentMutation, GiveGuardianConsentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<GiveGuardianConsentMutation, GiveGuardianConsentMutationVariables>(GiveGuardianConsentDocument, options);
      }
export type GiveGuardianConsentMutationHookResult = ReturnType<typeof useGiveGuardianConsentMutation>;