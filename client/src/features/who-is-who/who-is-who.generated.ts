// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type WhoIsWhoQueryVariables = Exact<{
  eventId: string;
}>;


export type WhoIsWhoQuery = { event: { __typename: 'Event', id: string, whoIsWho: Array<{ __typename: 'CastMember', name: string, description: string | null, portraitId: string | null, playerName: string }> | null } | null };

export type CastMemberCardFragment = { __typename: 'CastMember', name: string, description: string | null, portraitId: string | null, playerName: string };

export const CastMemberCardFragmentDoc = gql`
    fragment CastMemberCard on CastMember {
  name
  description
  portraitId
  playerName
}
    `;
export const WhoIsWhoDocument = gql`
    query WhoIsWho($eventId: ID!) {
  event(id: $eventId) {
    id
    whoIsWho {
      ...CastMemberCard
    }
  }
}
    ${CastMemberCardFragmentDoc}`;

/**
 * __useWhoIsWhoQuery__
 *
 * To run a query within a React component, call `useWhoIsWhoQuery` and pass it any options that fit your needs.
 * When your component renders, `useWhoIsWhoQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useWhoIsWhoQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useWhoIsWhoQuery(baseOptions: ApolloReactHooks.QueryHookOptions<WhoIsWhoQuery, WhoIsWhoQueryVariables> & ({ variables: WhoIsWhoQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<WhoIsWhoQuery, WhoIsWhoQueryVariables>(WhoIsWhoDocument, options);
      }
export function useWhoIsWhoLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<WhoIsWhoQuery, WhoIsWhoQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<WhoIsWhoQuery, WhoIsWhoQueryVariables>(WhoIsWhoDocument, options);
        }
// @ts-ignore
export function useWhoIsWhoSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<WhoIsWhoQuery, WhoIsWhoQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WhoIsWhoQuery, WhoIsWhoQueryVariables>;
export function useWhoIsWhoSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WhoIsWhoQuery, WhoIsWhoQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WhoIsWhoQuery | undefined, WhoIsWhoQueryVariables>;
export function useWhoIsWhoSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WhoIsWhoQuery, WhoIsWhoQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<WhoIsWhoQuery, WhoIsWhoQueryVariables>(WhoIsWhoDocument, options);
        }
export type WhoIsWhoQueryHookResult = ReturnType<typeof useWhoIsWhoQuery>;
export type WhoIsWhoLazyQueryHookResult = ReturnType<typeof useWhoIsWhoLazyQuery>;
export type WhoIsWhoSuspenseQueryHookResult = ReturnType<typeof useWhoIsWhoSuspenseQuery>;