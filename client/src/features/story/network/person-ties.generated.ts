// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TieTextsQueryVariables = Exact<{
  eventId: string;
}>;


export type TieTextsQuery = { event: { __typename: 'Event', id: string, relationships: Array<{ __typename: 'Relationship', id: string, textA: string | null, textB: string | null }> | null } | null };


export const TieTextsDocument = gql`
    query TieTexts($eventId: ID!) {
  event(id: $eventId) {
    id
    relationships {
      id
      textA
      textB
    }
  }
}
    `;

/**
 * __useTieTextsQuery__
 *
 * To run a query within a React component, call `useTieTextsQuery` and pass it any options that fit your needs.
 * When your component renders, `useTieTextsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTieTextsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useTieTextsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TieTextsQuery, TieTextsQueryVariables> & ({ variables: TieTextsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TieTextsQuery, TieTextsQueryVariables>(TieTextsDocument, options);
      }
export function useTieTextsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TieTextsQuery, TieTextsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TieTextsQuery, TieTextsQueryVariables>(TieTextsDocument, options);
        }
// @ts-ignore
export function useTieTextsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TieTextsQuery, TieTextsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TieTextsQuery, TieTextsQueryVariables>;
export function useTieTextsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TieTextsQuery, TieTextsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TieTextsQuery | undefined, TieTextsQueryVariables>;
export function useTieTextsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TieTextsQuery, TieTextsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TieTextsQuery, TieTextsQueryVariables>(TieTextsDocument, options);
        }
export type TieTextsQueryHookResult = ReturnType<typeof useTieTextsQuery>;
export type TieTextsLazyQueryHookResult = ReturnType<typeof useTieTextsLazyQuery>;
export type TieTextsSuspenseQueryHookResult = ReturnType<typeof useTieTextsSuspenseQuery>;