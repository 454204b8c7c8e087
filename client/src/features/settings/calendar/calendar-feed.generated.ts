// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CalendarFeedFragment = { __typename: 'Account', id: string, calendarFeedUrl: string | null };

export type RenewCalendarFeedMutationVariables = Exact<{ [key: string]: never; }>;


export type RenewCalendarFeedMutation = { renewCalendarFeed: { __typename: 'Account', id: string, calendarFeedUrl: string | null } };

export type RevokeCalendarFeedMutationVariables = Exact<{ [key: string]: never; }>;


export type RevokeCalendarFeedMutation = { revokeCalendarFeed: { __typename: 'Account', id: string, calendarFeedUrl: string | null } };

export const CalendarFeedFragmentDoc = gql`
    fragment CalendarFeed on Account {
  id
  calendarFeedUrl
}
    `;
export const RenewCalendarFeedDocument = gql`
    mutation RenewCalendarFeed {
  renewCalendarFeed {
    ...CalendarFeed
  }
}
    ${CalendarFeedFragmentDoc}`;

/**
 * __useRenewCalendarFeedMutation__
 *
 * To run a mutation, you first call `useRenewCalendarFeedMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRenewCalendarFeedMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [renewCalendarFeedMutation, { data, loading, error }] = useRenewCalendarFeedMutation({
 *   variables: {
 *   },
 * });
 */
export function useRenewCalendarFeedMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RenewCalendarFeedMutation, RenewCalendarFeedMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RenewCalendarFeedMutation, RenewCalendarFeedMutationVariables>(RenewCalendarFeedDocument, options);
      }
export type RenewCalendarFeedMutationHookResult = ReturnType<typeof useRenewCalendarFeedMutation>;
export const RevokeCalendarFeedDocument = gql`
    mutation RevokeCalendarFeed {
  revokeCalendarFeed {
    ...CalendarFeed
  }
}
    ${CalendarFeedFragmentDoc}`;

/**
 * __useRevokeCalendarFeedMutation__
 *
 * To run a mutation, you first call `useRevokeCalendarFeedMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRevokeCalendarFeedMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [revokeCalendarFeedMutation, { data, loading, error }] = useRevokeCalendarFeedMutation({
 *   variables: {
 *   },
 * });
 */
export function useRevokeCalendarFeedMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RevokeCalendarFeedMutation, RevokeCalendarFeedMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RevokeCalendarFeedMutation, RevokeCalendarFeedMutationVariables>(RevokeCalendarFeedDocument, options);
      }
export type RevokeCalendarFeedMutationHookResult = ReturnType<typeof useRevokeCalendarFeedMutation>;