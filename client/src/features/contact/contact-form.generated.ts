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
export type ContactFormQueryVariables = Exact<{ [key: string]: never; }>;


export type ContactFormQuery = { contactFormToken: string, me: { __typename: 'User', id: string, firstName: string, lastName: string | null, email: string | null } | null };

export type SendContactMessageMutationVariables = Exact<{
  input: Types.ContactMessageInput;
}>;


export type SendContactMessageMutation = { sendContactMessage: boolean };


export const ContactFormDocument = gql`
    query ContactForm {
  contactFormToken
  me {
    id
    firstName
    lastName
    email
  }
}
    `;

/**
 * __useContactFormQuery__
 *
 * To run a query within a React component, call `useContactFormQuery` and pass it any options that fit your needs.
 * When your component renders, `useContactFormQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useContactFormQuery({
 *   variables: {
 *   },
 * });
 */
export function useContactFormQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<ContactFormQuery, ContactFormQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ContactFormQuery, ContactFormQueryVariables>(ContactFormDocument, options);
      }
export function useContactFormLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ContactFormQuery, ContactFormQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ContactFormQuery, ContactFormQueryVariables>(ContactFormDocument, options);
        }
// @ts-ignore
export function useContactFormSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ContactFormQuery, ContactFormQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ContactFormQuery, ContactFormQueryVariables>;
export function useContactFormSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ContactFormQuery, ContactFormQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ContactFormQuery | undefined, ContactFormQueryVariables>;
export function useContactFormSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ContactFormQuery, ContactFormQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ContactFormQuery, ContactFormQueryVariables>(ContactFormDocument, options);
        }
export type ContactFormQueryHookResult = ReturnType<typeof useContactFormQuery>;
export type ContactFormLazyQueryHookResult = ReturnType<typeof useContactFormLazyQuery>;
export type ContactFormSuspenseQueryHookResult = ReturnType<typeof useContactFormSuspenseQuery>;
export const SendContactMessageDocument = gql`
    mutation SendContactMessage($input: ContactMessageInput!) {
  sendContactMessage(input: $input)
}
    `;

/**
 * __useSendContactMessageMutation__
 *
 * To run a mutation, you first call `useSendContactMessageMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSendContactMessageMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [sendContactMessageMutation, { data, loading, error }] = useSendContactMessageMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useSendContactMessageMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SendContactMessageMutation, SendContactMessageMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SendContactMessageMutation, SendContactMessageMutationVariables>(SendContactMessageDocument, options);
      }
export type SendContactMessageMutationHookResult = ReturnType<typeof useSendContactMessageMutation>;