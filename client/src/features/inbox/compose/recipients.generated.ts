// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { PartyEventFragmentDoc, PartyPersonFragmentDoc } from '../conversations/party.generated';
import { UserAvatarFragmentDoc } from '../../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RecipientsQueryVariables = Exact<{ [key: string]: never; }>;


export type RecipientsQuery = { contacts: { __typename: 'UserPage', items: Array<{ __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null }> }, upcoming: { __typename: 'EventPage', items: Array<{ __typename: 'Event', id: string, title: string }> }, past: { __typename: 'EventPage', items: Array<{ __typename: 'Event', id: string, title: string }> } };


export const RecipientsDocument = gql`
    query Recipients {
  contacts(state: CONTACT, limit: 100) {
    items {
      ...PartyPerson
    }
  }
  upcoming: events(filter: {involvement: REGISTERED}, limit: 50) {
    items {
      ...PartyEvent
    }
  }
  past: events(filter: {involvement: REGISTERED, period: PAST}, limit: 10) {
    items {
      ...PartyEvent
    }
  }
}
    ${PartyPersonFragmentDoc}
${UserAvatarFragmentDoc}
${PartyEventFragmentDoc}`;

/**
 * __useRecipientsQuery__
 *
 * To run a query within a React component, call `useRecipientsQuery` and pass it any options that fit your needs.
 * When your component renders, `useRecipientsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRecipientsQuery({
 *   variables: {
 *   },
 * });
 */
export function useRecipientsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<RecipientsQuery, RecipientsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RecipientsQuery, RecipientsQueryVariables>(RecipientsDocument, options);
      }
export function useRecipientsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RecipientsQuery, RecipientsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RecipientsQuery, RecipientsQueryVariables>(RecipientsDocument, options);
        }
// @ts-ignore
export function useRecipientsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RecipientsQuery, RecipientsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RecipientsQuery, RecipientsQueryVariables>;
export function useRecipientsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RecipientsQuery, RecipientsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RecipientsQuery | undefined, RecipientsQueryVariables>;
export function useRecipientsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RecipientsQuery, RecipientsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RecipientsQuery, RecipientsQueryVariables>(RecipientsDocument, options);
        }
export type RecipientsQueryHookResult = ReturnType<typeof useRecipientsQuery>;
export type RecipientsLazyQueryHookResult = ReturnType<typeof useRecipientsLazyQuery>;
export type RecipientsSuspenseQueryHookResult = ReturnType<typeof useRecipientsSuspenseQuery>;