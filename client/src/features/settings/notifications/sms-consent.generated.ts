// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SmsConsentFragment = { __typename: 'Account', id: string, acceptsSms: boolean, isSmsAvailable: boolean };

export type SetSmsConsentMutationVariables = Exact<{
  isGiven: boolean;
}>;


export type SetSmsConsentMutation = { setSmsConsent: { __typename: 'Account', id: string, acceptsSms: boolean, isSmsAvailable: boolean } };

export const SmsConsentFragmentDoc = gql`
    fragment SmsConsent on Account {
  id
  acceptsSms
  isSmsAvailable
}
    `;
export const SetSmsConsentDocument = gql`
    mutation SetSmsConsent($isGiven: Boolean!) {
  setSmsConsent(isGiven: $isGiven) {
    ...SmsConsent
  }
}
    ${SmsConsentFragmentDoc}`;

/**
 * __useSetSmsConsentMutation__
 *
 * To run a mutation, you first call `useSetSmsConsentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetSmsConsentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setSmsConsentMutation, { data, loading, error }] = useSetSmsConsentMutation({
 *   variables: {
 *      isGiven: // value for 'isGiven'
 *   },
 * });
 */
export function useSetSmsConsentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetSmsConsentMutation, SetSmsConsentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetSmsConsentMutation, SetSmsConsentMutationVariables>(SetSmsConsentDocument, options);
      }
export type SetSmsConsentMutationHookResult = ReturnType<typeof useSetSmsConsentMutation>;