// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type LegalPageQueryVariables = Exact<{ [key: string]: never; }>;


export type LegalPageQuery = { site: { __typename: 'Site', legalNotice: string | null, privacyPolicy: string | null } };


export const LegalPageDocument = gql`
    query LegalPage {
  site {
    legalNotice
    privacyPolicy
  }
}
    `;

/**
 * __useLegalPageQuery__
 *
 * To run a query within a React component, call `useLegalPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useLegalPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useLegalPageQuery({
 *   variables: {
 *   },
 * });
 */
export function useLegalPageQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<LegalPageQuery, LegalPageQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<LegalPageQuery, LegalPageQueryVariables>(LegalPageDocument, options);
      }
export function useLegalPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<LegalPageQuery, LegalPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<LegalPageQuery, LegalPageQueryVariables>(LegalPageDocument, options);
        }
// @ts-ignore
export function useLegalPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<LegalPageQuery, LegalPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<LegalPageQuery, LegalPageQueryVariables>;
export function useLegalPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<LegalPageQuery, LegalPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<LegalPageQuery | undefined, LegalPageQueryVariables>;
export function useLegalPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<LegalPageQuery, LegalPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<LegalPageQuery, LegalPageQueryVariables>(LegalPageDocument, options);
        }
export type LegalPageQueryHookResult = ReturnType<typeof useLegalPageQuery>;
export type LegalPageLazyQueryHookResult = ReturnType<typeof useLegalPageLazyQuery>;
export type LegalPageSuspenseQueryHookResult = ReturnType<typeof useLegalPageSuspenseQuery>;