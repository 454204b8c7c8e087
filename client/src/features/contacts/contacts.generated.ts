// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { PersonFragmentDoc } from './person.generated';
import { UserAvatarFragmentDoc } from '../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ContactListQueryVariables = Exact<{
  state: Types.ContactState;
  page: number;
  limit: number;
}>;


export type ContactListQuery = { contacts: { __typename: 'UserPage', total: number, items: Array<{ __typename: 'User', id: string, displayName: string, username: string | null, pronouns: string | null, bio: string | null, contactState: Types.ContactState, initials: string, avatarUrl: string | null }> } };

export type FindPeopleQueryVariables = Exact<{
  search: string;
}>;


export type FindPeopleQuery = { people: Array<{ __typename: 'User', id: string, displayName: string, username: string | null, pronouns: string | null, bio: string | null, contactState: Types.ContactState, initials: string, avatarUrl: string | null }> };


export const ContactListDocument = gql`
    query ContactList($state: ContactState!, $page: Int!, $limit: Int!) {
  contacts(state: $state, page: $page, limit: $limit) {
    total
    items {
      ...Person
    }
  }
}
    ${PersonFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useContactListQuery__
 *
 * To run a query within a React component, call `useContactListQuery` and pass it any options that fit your needs.
 * When your component renders, `useContactListQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useContactListQuery({
 *   variables: {
 *      state: // value for 'state'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useContactListQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ContactListQuery, ContactListQueryVariables> & ({ variables: ContactListQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ContactListQuery, ContactListQueryVariables>(ContactListDocument, options);
      }
export function useContactListLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ContactListQuery, ContactListQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ContactListQuery, ContactListQueryVariables>(ContactListDocument, options);
        }
// @ts-ignore
export function useContactListSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ContactListQuery, ContactListQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ContactListQuery, ContactListQueryVariables>;
export function useContactListSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ContactListQuery, ContactListQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ContactListQuery | undefined, ContactListQueryVariables>;
export function useContactListSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ContactListQuery, ContactListQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ContactListQuery, ContactListQueryVariables>(ContactListDocument, options);
        }
export type ContactListQueryHookResult = ReturnType<typeof useContactListQuery>;
export type ContactListLazyQueryHookResult = ReturnType<typeof useContactListLazyQuery>;
export type ContactListSuspenseQueryHookResult = ReturnType<typeof useContactListSuspenseQuery>;
export const FindPeopleDocument = gql`
    query FindPeople($search: String!) {
  people(search: $search) {
    ...Person
  }
}
    ${PersonFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useFindPeopleQuery__
 *
 * To run a query within a React component, call `useFindPeopleQuery` and pass it any options that fit your needs.
 * When your component renders, `useFindPeopleQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useFindPeopleQuery({
 *   variables: {
 *      search: // value for 'search'
 *   },
 * });
 */
export function useFindPeopleQuery(baseOptions: ApolloReactHooks.QueryHookOptions<FindPeopleQuery, FindPeopleQueryVariables> & ({ variables: FindPeopleQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<FindPeopleQuery, FindPeopleQueryVariables>(FindPeopleDocument, options);
      }
export function useFindPeopleLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<FindPeopleQuery, FindPeopleQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<FindPeopleQuery, FindPeopleQueryVariables>(FindPeopleDocument, options);
        }
// @ts-ignore
export function useFindPeopleSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<FindPeopleQuery, FindPeopleQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<FindPeopleQuery, FindPeopleQueryVariables>;
export function useFindPeopleSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<FindPeopleQuery, FindPeopleQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<FindPeopleQuery | undefined, FindPeopleQueryVariables>;
export function useFindPeopleSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<FindPeopleQuery, FindPeopleQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<FindPeopleQuery, FindPeopleQueryVariables>(FindPeopleDocument, options);
        }
export type FindPeopleQueryHookResult = ReturnType<typeof useFindPeopleQuery>;
export type FindPeopleLazyQueryHookResult = ReturnType<typeof useFindPeopleLazyQuery>;
export type FindPeopleSuspenseQueryHookResult = ReturnType<typeof useFindPeopleSuspenseQuery>;