// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SecondFactorFragment = { __typename: 'Account', id: string, hasSecondFactor: boolean, needsSecondFactor: boolean, recoveryCodesLeft: number };

export type EnrollmentFragment = { __typename: 'SecondFactorEnrollment', secret: string, uri: string };

export type StartSecondFactorMutationVariables = Exact<{
  password: string;
}>;


export type StartSecondFactorMutation = { startSecondFactor: { __typename: 'SecondFactorEnrollment', secret: string, uri: string } };

export type ConfirmSecondFactorMutationVariables = Exact<{
  code: string;
}>;


export type ConfirmSecondFactorMutation = { confirmSecondFactor: { __typename: 'RecoveryCodes', codes: Array<string>, account: { __typename: 'Account', id: string, hasSecondFactor: boolean, needsSecondFactor: boolean, recoveryCodesLeft: number } } };

export type RenewRecoveryCodesMutationVariables = Exact<{
  password: string;
  code: string;
}>;


export type RenewRecoveryCodesMutation = { renewRecoveryCodes: { __typename: 'RecoveryCodes', codes: Array<string>, account: { __typename: 'Account', id: string, hasSecondFactor: boolean, needsSecondFactor: boolean, recoveryCodesLeft: number } } };

export type DisableSecondFactorMutationVariables = Exact<{
  password: string;
  code: string;
}>;


export type DisableSecondFactorMutation = { disableSecondFactor: { __typename: 'Account', id: string, hasSecondFactor: boolean, needsSecondFactor: boolean, recoveryCodesLeft: number } };

export const SecondFactorFragmentDoc = gql`
    fragment SecondFactor on Account {
  id
  hasSecondFactor
  needsSecondFactor
  recoveryCodesLeft
}
    `;
export const EnrollmentFragmentDoc = gql`
    fragment Enrollment on SecondFactorEnrollment {
  secret
  uri
}
    `;
export const StartSecondFactorDocument = gql`
    mutation StartSecondFactor($password: String!) {
  startSecondFactor(password: $password) {
    ...Enrollment
  }
}
    ${EnrollmentFragmentDoc}`;

/**
 * __useStartSecondFactorMutation__
 *
 * To run a mutation, you first call `useStartSecondFactorMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useStartSecondFactorMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [startSecondFactorMutation, { data, loading, error }] = useStartSecondFactorMutation({
 *   variables: {
 *      password: // value for 'password'
 *   },
 * });
 */
export function useStartSecondFactorMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<StartSecondFactorMutation, StartSecondFactorMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<StartSecondFactorMutation, StartSecondFactorMutationVariables>(StartSecondFactorDocument, options);
      }
export type StartSecondFactorMutationHookResult = ReturnType<typeof useStartSecondFactorMutation>;
export const ConfirmSecondFactorDocument = gql`
    mutation ConfirmSecondFactor($code: String!) {
  confirmSecondFactor(code: $code) {
    codes
    account {
      ...SecondFactor
    }
  }
}
    ${SecondFactorFragmentDoc}`;

/**
 * __useConfirmSecondFactorMutation__
 *
 * To run a mutation, you first call `useConfirmSecondFactorMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useConfirmSecondFactorMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [confirmSecondFactorMutation, { data, loading, error }] = useConfirmSecondFactorMutation({
 *   variables: {
 *      code: // value for 'code'
 *   },
 * });
 */
export function useConfirmSecondFactorMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ConfirmSecondFactorMutation, ConfirmSecondFactorMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ConfirmSecondFactorMutation, ConfirmSecondFactorMutationVariables>(ConfirmSecondFactorDocument, options);
      }
export type ConfirmSecondFactorMutationHookResult = ReturnType<typeof useConfirmSecondFactorMutation>;
export const RenewRecoveryCodesDocument = gql`
    mutation RenewRecoveryCodes($password: String!, $code: String!) {
  renewRecoveryCodes(password: $password, code: $code) {
    codes
    account {
      ...SecondFactor
    }
  }
}
    ${SecondFactorFragmentDoc}`;

/**
 * __useRenewRecoveryCodesMutation__
 *
 * To run a mutation, you first call `useRenewRecoveryCodesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRenewRecoveryCodesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [renewRecoveryCodesMutation, { data, loading, error }] = useRenewRecoveryCodesMutation({
 *   variables: {
 *      password: // value for 'password'
 *      code: // value for 'code'
 *   },
 * });
 */
export function useRenewRecoveryCodesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RenewRecoveryCodesMutation, RenewRecoveryCodesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RenewRecoveryCodesMutation, RenewRecoveryCodesMutationVariables>(RenewRecoveryCodesDocument, options);
      }
export type RenewRecoveryCodesMutationHookResult = ReturnType<typeof useRenewRecoveryCodesMutation>;
export const DisableSecondFactorDocument = gql`
    mutation DisableSecondFactor($password: String!, $code: String!) {
  disableSecondFactor(password: $password, code: $code) {
    ...SecondFactor
  }
}
    ${SecondFactorFragmentDoc}`;

/**
 * __useDisableSecondFactorMutation__
 *
 * To run a mutation, you first call `useDisableSecondFactorMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDisableSecondFactorMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [disableSecondFactorMutation, { data, loading, error }] = useDisableSecondFactorMutation({
 *   variables: {
 *      password: // value for 'password'
 *      code: // value for 'code'
 *   },
 * });
 */
export function useDisableSecondFactorMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DisableSecondFactorMutation, DisableSecondFactorMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DisableSecondFactorMutation, DisableSecondFactorMutationVariables>(DisableSecondFactorDocument, options);
      }
export type DisableSecondFactorMutationHookResult = ReturnType<typeof useDisableSecondFactorMutation>;