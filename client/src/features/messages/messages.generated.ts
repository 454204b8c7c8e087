// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CommunicationDeskQueryVariables = Exact<{
  eventId?: string | null | undefined;
}>;


export type CommunicationDeskQuery = { communicationDesk: { __typename: 'CommunicationDesk', id: string, timeZone: string, canSend: boolean, canManage: boolean } };


export const CommunicationDeskDocument = gql`
    query CommunicationDesk($eventId: ID) {
  communicationDesk(eventId: $eventId) {
    id
    timeZone
    canSend
    canManage
  }
}
    `;

/**
 * __useCommunicationDeskQuery__
 *
 * To run a query within a React component, call `useCommunicationDeskQuery` and pass it any options that fit your needs.
 * When your component renders, `useCommunicationDeskQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCommunicationDeskQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useCommunicationDeskQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<CommunicationDeskQuery, CommunicationDeskQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CommunicationDeskQuery, CommunicationDeskQueryVariables>(CommunicationDeskDocument, options);
      }
export function useCommunicationDeskLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CommunicationDeskQuery, CommunicationDeskQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CommunicationDeskQuery, CommunicationDeskQueryVariables>(CommunicationDeskDocument, options);
        }
// @ts-ignore
export function useCommunicationDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CommunicationDeskQuery, CommunicationDeskQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CommunicationDeskQuery, CommunicationDeskQueryVariables>;
export function useCommunicationDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CommunicationDeskQuery, CommunicationDeskQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CommunicationDeskQuery | undefined, CommunicationDeskQueryVariables>;
export function useCommunicationDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CommunicationDeskQuery, CommunicationDeskQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CommunicationDeskQuery, CommunicationDeskQueryVariables>(CommunicationDeskDocument, options);
        }
export type CommunicationDeskQueryHookResult = ReturnType<typeof useCommunicationDeskQuery>;
export type CommunicationDeskLazyQueryHookResult = ReturnType<typeof useCommunicationDeskLazyQuery>;
export type CommunicationDeskSuspenseQueryHookResult = ReturnType<typeof useCommunicationDeskSuspenseQuery>;