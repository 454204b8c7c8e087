// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ChosenDeskQueryVariables = Exact<{
  eventId: string;
}>;


export type ChosenDeskQuery = { event: { __typename: 'Event', id: string, title: string } | null };

export type DeskChoicesQueryVariables = Exact<{
  filter: Types.EventFilter;
  page: number;
  limit: number;
}>;


export type DeskChoicesQuery = { events: { __typename: 'EventPage', total: number, items: Array<{ __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string }> } };


export const ChosenDeskDocument = gql`
    query ChosenDesk($eventId: ID!) {
  event(id: $eventId) {
    id
    title
  }
}
    `;

/**
 * __useChosenDeskQuery__
 *
 * To run a query within a React component, call `useChosenDeskQuery` and pass it any options that fit your needs.
 * When your component renders, `useChosenDeskQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useChosenDeskQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useChosenDeskQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ChosenDeskQuery, ChosenDeskQueryVariables> & ({ variables: ChosenDeskQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ChosenDeskQuery, ChosenDeskQueryVariables>(ChosenDeskDocument, options);
      }
export function useChosenDeskLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ChosenDeskQuery, ChosenDeskQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ChosenDeskQuery, ChosenDeskQueryVariables>(ChosenDeskDocument, options);
        }
// @ts-ignore
export function useChosenDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ChosenDeskQuery, ChosenDeskQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ChosenDeskQuery, ChosenDeskQueryVariables>;
export function useChosenDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ChosenDeskQuery, ChosenDeskQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ChosenDeskQuery | undefined, ChosenDeskQueryVariables>;
export function useChosenDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ChosenDeskQuery, ChosenDeskQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ChosenDeskQuery, ChosenDeskQueryVariables>(ChosenDeskDocument, options);
        }
export type ChosenDeskQueryHookResult = ReturnType<typeof useChosenDeskQuery>;
export type ChosenDeskLazyQueryHookResult = ReturnType<typeof useChosenDeskLazyQuery>;
export type ChosenDeskSuspenseQueryHookResult = ReturnType<typeof useChosenDeskSuspenseQuery>;
export const DeskChoicesDocument = gql`
    query DeskChoices($filter: EventFilter!, $page: Int!, $limit: Int!) {
  events(filter: $filter, page: $page, limit: $limit) {
    total
    items {
      id
      title
      eventDate
      timeZone
    }
  }
}
    `;

/**
 * __useDeskChoicesQuery__
 *
 * To run a query within a React component, call `useDeskChoicesQuery` and pass it any options that fit your needs.
 * When your component renders, `useDeskChoicesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useDeskChoicesQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useDeskChoicesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<DeskChoicesQuery, DeskChoicesQueryVariables> & ({ variables: DeskChoicesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<DeskChoicesQuery, DeskChoicesQueryVariables>(DeskChoicesDocument, options);
      }
export function useDeskChoicesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<DeskChoicesQuery, DeskChoicesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<DeskChoicesQuery, DeskChoicesQueryVariables>(DeskChoicesDocument, options);
        }
// @ts-ignore
export function useDeskChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<DeskChoicesQuery, DeskChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<DeskChoicesQuery, DeskChoicesQueryVariables>;
export function useDeskChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<DeskChoicesQuery, DeskChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<DeskChoicesQuery | undefined, DeskChoicesQueryVariables>;
export function useDeskChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<DeskChoicesQuery, DeskChoicesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<DeskChoicesQuery, DeskChoicesQueryVariables>(DeskChoicesDocument, options);
        }
export type DeskChoicesQueryHookResult = ReturnType<typeof useDeskChoicesQuery>;
export type DeskChoicesLazyQueryHookResult = ReturnType<typeof useDeskChoicesLazyQuery>;
export type DeskChoicesSuspenseQueryHookResult = ReturnType<typeof useDeskChoicesSuspenseQuery>;