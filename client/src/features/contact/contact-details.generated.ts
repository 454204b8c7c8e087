// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ContactDetailsQueryVariables = Exact<{ [key: string]: never; }>;


export type ContactDetailsQuery = { site: { __typename: 'Site', supportEmail: string | null, contactPhone: string | null, postalAddress: string | null, openingHours: string | null } };


export const ContactDetailsDocument = gql`
    query ContactDetails {
  site {
    supportEmail
    contactPhone
    postalAddress
    openingHours
  }
}
    `;

/**
 * __useContactDetailsQuery__
 *
 * To run a query within a React component, call `useContactDetailsQuery` and pass it any options that fit your needs.
 * When your component renders, `useContactDetailsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useContactDetailsQuery({
 *   variables: {
 *   },
 * });
 */
export function useContactDetailsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<ContactDetailsQuery, ContactDetailsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ContactDetailsQuery, ContactDetailsQueryVariables>(ContactDetailsDocument, options);
      }
export function useContactDetailsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ContactDetailsQuery, ContactDetailsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ContactDetailsQuery, ContactDetailsQueryVariables>(ContactDetailsDocument, options);
        }
// @ts-ignore
export function useContactDetailsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ContactDetailsQuery, ContactDetailsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ContactDetailsQuery, ContactDetailsQueryVariables>;
export function useContactDetailsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ContactDetailsQuery, ContactDetailsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ContactDetailsQuery | undefined, ContactDetailsQueryVariables>;
export function useContactDetailsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ContactDetailsQuery, ContactDetailsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ContactDetailsQuery, ContactDetailsQueryVariables>(ContactDetailsDocument, options);
        }
export type ContactDetailsQueryHookResult = ReturnType<typeof useContactDetailsQuery>;
export type ContactDetailsLazyQueryHookResult = ReturnType<typeof useContactDetailsLazyQuery>;
export type ContactDetailsSuspenseQueryHookResult = ReturnType<typeof useContactDetailsSuspenseQuery>;