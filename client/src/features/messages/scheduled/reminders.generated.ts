// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type AutomaticReminderFragment = { __typename: 'Reminder', id: string, message: string, daysBefore: number, isAutomated: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null };

export type AutomaticRemindersQueryVariables = Exact<{
  eventId: string;
}>;


export type AutomaticRemindersQuery = { event: { __typename: 'Event', id: string, reminders: Array<{ __typename: 'Reminder', id: string, message: string, daysBefore: number, isAutomated: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null }> | null } | null, communicationSettings: { __typename: 'CommunicationSettings', id: string, autoReminders: boolean } };

export const AutomaticReminderFragmentDoc = gql`
    fragment AutomaticReminder on Reminder {
  id
  message
  daysBefore
  isAutomated
  dueAt
  sentAt
  skipReason
}
    `;
export const AutomaticRemindersDocument = gql`
    query AutomaticReminders($eventId: ID!) {
  event(id: $eventId) {
    id
    reminders {
      ...AutomaticReminder
    }
  }
  communicationSettings(eventId: $eventId) {
    id
    autoReminders
  }
}
    ${AutomaticReminderFragmentDoc}`;

/**
 * __useAutomaticRemindersQuery__
 *
 * To run a query within a React component, call `useAutomaticRemindersQuery` and pass it any options that fit your needs.
 * When your component renders, `useAutomaticRemindersQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAutomaticRemindersQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useAutomaticRemindersQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AutomaticRemindersQuery, AutomaticRemindersQueryVariables> & ({ variables: AutomaticRemindersQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AutomaticRemindersQuery, AutomaticRemindersQueryVariables>(AutomaticRemindersDocument, options);
      }
export function useAutomaticRemindersLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AutomaticRemindersQuery, AutomaticRemindersQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AutomaticRemindersQuery, AutomaticRemindersQueryVariables>(AutomaticRemindersDocument, options);
        }
// @ts-ignore
export function useAutomaticRemindersSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AutomaticRemindersQuery, AutomaticRemindersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AutomaticRemindersQuery, AutomaticRemindersQueryVariables>;
export function useAutomaticRemindersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AutomaticRemindersQuery, AutomaticRemindersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AutomaticRemindersQuery | undefined, AutomaticRemindersQueryVariables>;
export function useAutomaticRemindersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AutomaticRemindersQuery, AutomaticRemindersQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AutomaticRemindersQuery, AutomaticRemindersQueryVariables>(AutomaticRemindersDocument, options);
        }
export type AutomaticRemindersQueryHookResult = ReturnType<typeof useAutomaticRemindersQuery>;
export type AutomaticRemindersLazyQueryHookResult = ReturnType<typeof useAutomaticRemindersLazyQuery>;
export type AutomaticRemindersSuspenseQueryHookResult = ReturnType<typeof useAutomaticRemindersSuspenseQuery>;