// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PickedUserFragment = { __typename: 'User', id: string, displayName: string };

export type PickedUserNameQueryVariables = Exact<{
  id: string;
}>;


export type PickedUserNameQuery = { managedUser: { __typename: 'ManagedUser', id: string, user: { __typename: 'User', id: string, displayName: string } } | null };

export type PickedEventTitleQueryVariables = Exact<{
  id: string;
}>;


export type PickedEventTitleQuery = { event: { __typename: 'Event', id: string, title: string } | null };

export type EventChoicesQueryVariables = Exact<{
  search: string;
  seesAll: boolean;
}>;


export type EventChoicesQuery = { moderatedEvents?: { __typename: 'ModeratedEventPage', total: number, items: Array<{ __typename: 'ModeratedEvent', id: string, title: string, eventDate: string | null, timeZone: string }> }, events?: { __typename: 'EventPage', total: number, items: Array<{ __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string }> } };

export type UserChoicesQueryVariables = Exact<{
  filter?: Types.UserFilter | null | undefined;
}>;


export type UserChoicesQuery = { managedUsers: { __typename: 'ManagedUserPage', total: number, items: Array<{ __typename: 'ManagedUser', id: string, kind: Types.UserKind, user: { __typename: 'User', id: string, displayName: string, email: string | null } }> } };

export const PickedUserFragmentDoc = gql`
    fragment PickedUser on User {
  id
  displayName
}
    `;
export const PickedUserNameDocument = gql`
    query PickedUserName($id: ID!) {
  managedUser(id: $id) {
    id
    user {
      ...PickedUser
    }
  }
}
    ${PickedUserFragmentDoc}`;

/**
 * __usePickedUserNameQuery__
 *
 * To run a query within a React component, call `usePickedUserNameQuery` and pass it any options that fit your needs.
 * When your component renders, `usePickedUserNameQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePickedUserNameQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function usePickedUserNameQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PickedUserNameQuery, PickedUserNameQueryVariables> & ({ variables: PickedUserNameQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PickedUserNameQuery, PickedUserNameQueryVariables>(PickedUserNameDocument, options);
      }
export function usePickedUserNameLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PickedUserNameQuery, PickedUserNameQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PickedUserNameQuery, PickedUserNameQueryVariables>(PickedUserNameDocument, options);
        }
// @ts-ignore
export function usePickedUserNameSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PickedUserNameQuery, PickedUserNameQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PickedUserNameQuery, PickedUserNameQueryVariables>;
export function usePickedUserNameSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PickedUserNameQuery, PickedUserNameQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PickedUserNameQuery | undefined, PickedUserNameQueryVariables>;
export function usePickedUserNameSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PickedUserNameQuery, PickedUserNameQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PickedUserNameQuery, PickedUserNameQueryVariables>(PickedUserNameDocument, options);
        }
export type PickedUserNameQueryHookResult = ReturnType<typeof usePickedUserNameQuery>;
export type PickedUserNameLazyQueryHookResult = ReturnType<typeof usePickedUserNameLazyQuery>;
export type PickedUserNameSuspenseQueryHookResult = ReturnType<typeof usePickedUserNameSuspenseQuery>;
export const PickedEventTitleDocument = gql`
    query PickedEventTitle($id: ID!) {
  event(id: $id) {
    id
    title
  }
}
    `;

/**
 * __usePickedEventTitleQuery__
 *
 * To run a query within a React component, call `usePickedEventTitleQuery` and pass it any options that fit your needs.
 * When your component renders, `usePickedEventTitleQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePickedEventTitleQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function usePickedEventTitleQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PickedEventTitleQuery, PickedEventTitleQueryVariables> & ({ variables: PickedEventTitleQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PickedEventTitleQuery, PickedEventTitleQueryVariables>(PickedEventTitleDocument, options);
      }
export function usePickedEventTitleLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PickedEventTitleQuery, PickedEventTitleQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PickedEventTitleQuery, PickedEventTitleQueryVariables>(PickedEventTitleDocument, options);
        }
// @ts-ignore
export function usePickedEventTitleSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PickedEventTitleQuery, PickedEventTitleQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PickedEventTitleQuery, PickedEventTitleQueryVariables>;
export function usePickedEventTitleSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PickedEventTitleQuery, PickedEventTitleQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PickedEventTitleQuery | undefined, PickedEventTitleQueryVariables>;
export function usePickedEventTitleSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PickedEventTitleQuery, PickedEventTitleQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PickedEventTitleQuery, PickedEventTitleQueryVariables>(PickedEventTitleDocument, options);
        }
export type PickedEventTitleQueryHookResult = ReturnType<typeof usePickedEventTitleQuery>;
export type PickedEventTitleLazyQueryHookResult = ReturnType<typeof usePickedEventTitleLazyQuery>;
export type PickedEventTitleSuspenseQueryHookResult = ReturnType<typeof usePickedEventTitleSuspenseQuery>;
export const EventChoicesDocument = gql`
    query EventChoices($search: String!, $seesAll: Boolean!) {
  moderatedEvents(filter: {search: $search}, limit: 6) @include(if: $seesAll) {
    total
    items {
      id
      title
      eventDate
      timeZone
    }
  }
  events(filter: {search: $search}, limit: 6) @skip(if: $seesAll) {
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
 * __useEventChoicesQuery__
 *
 * To run a query within a React component, call `useEventChoicesQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventChoicesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventChoicesQuery({
 *   variables: {
 *      search: // value for 'search'
 *      seesAll: // value for 'seesAll'
 *   },
 * });
 */
export function useEventChoicesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EventChoicesQuery, EventChoicesQueryVariables> & ({ variables: EventChoicesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventChoicesQuery, EventChoicesQueryVariables>(EventChoicesDocument, options);
      }
export function useEventChoicesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventChoicesQuery, EventChoicesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventChoicesQuery, EventChoicesQueryVariables>(EventChoicesDocument, options);
        }
// @ts-ignore
export function useEventChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventChoicesQuery, EventChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventChoicesQuery, EventChoicesQueryVariables>;
export function useEventChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventChoicesQuery, EventChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventChoicesQuery | undefined, EventChoicesQueryVariables>;
export function useEventChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventChoicesQuery, EventChoicesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventChoicesQuery, EventChoicesQueryVariables>(EventChoicesDocument, options);
        }
export type EventChoicesQueryHookResult = ReturnType<typeof useEventChoicesQuery>;
export type EventChoicesLazyQueryHookResult = ReturnType<typeof useEventChoicesLazyQuery>;
export type EventChoicesSuspenseQueryHookResult = ReturnType<typeof useEventChoicesSuspenseQuery>;
export const UserChoicesDocument = gql`
    query UserChoices($filter: UserFilter) {
  managedUsers(filter: $filter, limit: 6) {
    total
    items {
      id
      kind
      user {
        id
        displayName
        email
      }
    }
  }
}
    `;

/**
 * __useUserChoicesQuery__
 *
 * To run a query within a React component, call `useUserChoicesQuery` and pass it any options that fit your needs.
 * When your component renders, `useUserChoicesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useUserChoicesQuery({
 *   variables: {
 *      filter: // value for 'filter'
 *   },
 * });
 */
export function useUserChoicesQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<UserChoicesQuery, UserChoicesQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<UserChoicesQuery, UserChoicesQueryVariables>(UserChoicesDocument, options);
      }
export function useUserChoicesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<UserChoicesQuery, UserChoicesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<UserChoicesQuery, UserChoicesQueryVariables>(UserChoicesDocument, options);
        }
// @ts-ignore
export function useUserChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<UserChoicesQuery, UserChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UserChoicesQuery, UserChoicesQueryVariables>;
export function useUserChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UserChoicesQuery, UserChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UserChoicesQuery | undefined, UserChoicesQueryVariables>;
export function useUserChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UserChoicesQuery, UserChoicesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<UserChoicesQuery, UserChoicesQueryVariables>(UserChoicesDocument, options);
        }
export type UserChoicesQueryHookResult = ReturnType<typeof useUserChoicesQuery>;
export type UserChoicesLazyQueryHookResult = ReturnType<typeof useUserChoicesLazyQuery>;
export type UserChoicesSuspenseQueryHookResult = ReturnType<typeof useUserChoicesSuspenseQuery>;