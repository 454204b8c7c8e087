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
export type GuardianConsentSectionQueryVariables = Exact<{
  id: string;
}>;


export type GuardianConsentSectionQuery = { registration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, isMinor: boolean, guardianConsent: { __typename: 'GuardianConsent', givenAt: string | null, name: string | null, email: string | null, phone: string | null, isOnPaper: boolean } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }> } | null };

export type GuardianConsentStateFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, isMinor: boolean, guardianConsent: { __typename: 'GuardianConsent', givenAt: string | null, name: string | null, email: string | null, phone: string | null, isOnPaper: boolean } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }> };

export type RequestGuardianConsentMutationVariables = Exact<{
  id: string;
  email: string;
}>;


export type RequestGuardianConsentMutation = { requestGuardianConsent: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, isMinor: boolean, guardianConsent: { __typename: 'GuardianConsent', givenAt: string | null, name: string | null, email: string | null, phone: string | null, isOnPaper: boolean } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }> } };

export type RecordGuardianConsentMutationVariables = Exact<{
  id: string;
  input: Types.GuardianInput;
}>;


export type RecordGuardianConsentMutation = { recordGuardianConsent: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, isMinor: boolean, guardianConsent: { __typename: 'GuardianConsent', givenAt: string | null, name: string | null, email: string | null, phone: string | null, isOnPaper: boolean } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }> } };

export const GuardianConsentStateFragmentDoc = gql`
    fragment GuardianConsentState on Registration {
  id
  status
  isMinor
  guardianConsent {
    givenAt
    name
    email
    phone
    isOnPaper
  }
  missing {
    kind
    label
  }
}
    `;
export const GuardianConsentSectionDocument = gql`
    query GuardianConsentSection($id: ID!) {
  registration(id: $id) {
    ...GuardianConsentState
  }
}
    ${GuardianConsentStateFragmentDoc}`;

/**
 * __useGuardianConsentSectionQuery__
 *
 * To run a query within a React component, call `useGuardianConsentSectionQuery` and pass it any options that fit your needs.
 * When your component renders, `useGuardianConsentSectionQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useGuardianConsentSectionQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useGuardianConsentSectionQuery(baseOptions: ApolloReactHooks.QueryHookOptions<GuardianConsentSectionQuery, GuardianConsentSectionQueryVariables> & ({ variables: GuardianConsentSectionQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<GuardianConsentSectionQuery, GuardianConsentSectionQueryVariables>(GuardianConsentSectionDocument, options);
      }
export function useGuardianConsentSectionLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<GuardianConsentSectionQuery, GuardianConsentSectionQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<GuardianConsentSectionQuery, GuardianConsentSectionQueryVariables>(GuardianConsentSectionDocument, options);
        }
// @ts-ignore
export function useGuardianConsentSectionSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<GuardianConsentSectionQuery, GuardianConsentSectionQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GuardianConsentSectionQuery, GuardianConsentSectionQueryVariables>;
export function useGuardianConsentSectionSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GuardianConsentSectionQuery, GuardianConsentSectionQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GuardianConsentSectionQuery | undefined, GuardianConsentSectionQueryVariables>;
export function useGuardianConsentSectionSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GuardianConsentSectionQuery, GuardianConsentSectionQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<GuardianConsentSectionQuery, GuardianConsentSectionQueryVariables>(GuardianConsentSectionDocument, options);
        }
export type GuardianConsentSectionQueryHookResult = ReturnType<typeof useGuardianConsentSectionQuery>;
export type GuardianConsentSectionLazyQueryHookResult = ReturnType<typeof useGuardianConsentSectionLazyQuery>;
export type GuardianConsentSectionSuspenseQueryHookResult = ReturnType<typeof useGuardianConsentSectionSuspenseQuery>;
export const RequestGuardianConsentDocument = gql`
    mutation RequestGuardianConsent($id: ID!, $email: String!) {
  requestGuardianConsent(registrationId: $id, email: $email) {
    ...GuardianConsentState
  }
}
    ${GuardianConsentStateFragmentDoc}`;

/**
 * __useRequestGuardianConsentMutation__
 *
 * To run a mutation, you first call `useRequestGuardianConsentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRequestGuardianConsentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [requestGuardianConsentMutation, { data, loading, error }] = useRequestGuardianConsentMutation({
 *   variables: {
 *      id: // value for 'id'
 *      email: // value for 'email'
 *   },
 * });
 */
export function useRequestGuardianConsentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RequestGuardianConsentMutation, RequestGuardianConsentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RequestGuardianConsentMutation, RequestGuardianConsentMutationVariables>(RequestGuardianConsentDocument, options);
      }
export type RequestGuardianConsentMutationHookResult = ReturnType<typeof useRequestGuardianConsentMutation>;
export const RecordGuardianConsentDocument = gql`
    mutation RecordGuardianConsent($id: ID!, $input: GuardianInput!) {
  recordGuardianConsent(registrationId: $id, input: $input) {
    ...GuardianConsentState
  }
}
    ${GuardianConsentStateFragmentDoc}`;

/**
 * __useRecordGuardianConsentMutation__
 *
 * To run a mutation, you first call `useRecordGuardianConsentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRecordGuardianConsentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [recordGuardianConsentMutation, { data, loading, error }] = useRecordGuardianConsentMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useRecordGuardianConsentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RecordGuardianConsentMutation, RecordGuardianConsentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RecordGuardianConsentMutation, RecordGuardianConsentMutationVariables>(RecordGuardianConsentDocument, options);
      }
export type RecordGuardianConsentMutationHookResult = ReturnType<typeof useRecordGuardianConsentMutation>;