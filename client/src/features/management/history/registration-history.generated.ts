// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { ChangeCardFragmentDoc } from './event-history.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RegistrationHistoryQueryVariables = Exact<{
  eventId: string;
  registrationId: string;
  page: number;
  limit: number;
}>;


export type RegistrationHistoryQuery = { eventHistory: { __typename: 'EventChangePage', total: number, items: Array<{ __typename: 'EventChange', id: string, createdAt: string, summary: string, actor: { __typename: 'User', id: string, displayName: string } | null, fields: Array<{ __typename: 'FieldChange', label: string, before: string | null, after: string | null }> }> } };


export const RegistrationHistoryDocument = gql`
    query RegistrationHistory($eventId: ID!, $registrationId: ID!, $page: Int!, $limit: Int!) {
  eventHistory(
    eventId: $eventId
    registrationId: $registrationId
    page: $page
    limit: $limit
  ) {
    total
    items {
      ...ChangeCard
    }
  }
}
    ${ChangeCardFragmentDoc}`;

/**
 * __useRegistrationHistoryQuery__
 *
 * To run a query within a React component, call `useRegistrationHistoryQuery` and pass it any options that fit your needs.
 * When your component renders, `useRegistrationHistoryQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRegistrationHistoryQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      registrationId: // value for 'registrationId'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useRegistrationHistoryQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RegistrationHistoryQuery, RegistrationHistoryQueryVariables> & ({ variables: RegistrationHistoryQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RegistrationHistoryQuery, RegistrationHistoryQueryVariables>(RegistrationHistoryDocument, options);
      }
export function useRegistrationHistoryLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RegistrationHistoryQuery, RegistrationHistoryQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RegistrationHistoryQuery, RegistrationHistoryQueryVariables>(RegistrationHistoryDocument, options);
        }
// @ts-ignore
export function useRegistrationHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RegistrationHistoryQuery, RegistrationHistoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RegistrationHistoryQuery, RegistrationHistoryQueryVariables>;
export function useRegistrationHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RegistrationHistoryQuery, RegistrationHistoryQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RegistrationHistoryQuery | undefined, RegistrationHistoryQueryVariables>;
export function useRegistrationHistorySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RegistrationHistoryQuery, RegistrationHistoryQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RegistrationHistoryQuery, RegistrationHistoryQueryVariables>(RegistrationHistoryDocument, options);
        }
export type RegistrationHistoryQueryHookResult = ReturnType<typeof useRegistrationHistoryQuery>;
export type RegistrationHistoryLazyQueryHookResult = ReturnType<typeof useRegistrationHistoryLazyQuery>;
export type RegistrationHistorySuspenseQueryHookResult = ReturnType<typeof useRegistrationHistorySuspenseQuery>;