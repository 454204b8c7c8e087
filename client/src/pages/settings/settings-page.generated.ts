// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { SignInDetailsFragmentDoc } from '../../features/settings/security/sign-in-details.generated';
import { SecondFactorFragmentDoc } from '../../features/settings/second-factor/second-factor.generated';
import { SessionsFragmentDoc } from '../../features/settings/security/sessions.generated';
import { MailTopicsFragmentDoc } from '../../features/settings/notifications/mail-topics.generated';
import { SmsConsentFragmentDoc } from '../../features/settings/notifications/sms-consent.generated';
import { CalendarFeedFragmentDoc } from '../../features/settings/calendar/calendar-feed.generated';
import { ApiTokensFragmentDoc } from '../../features/settings/tokens/api-tokens.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SettingsPageQueryVariables = Exact<{ [key: string]: never; }>;


export type SettingsPageQuery = { account: { __typename: 'Account', id: string, email: string, pendingEmail: string | null, hasSecondFactor: boolean, needsSecondFactor: boolean, recoveryCodesLeft: number, mutedMailTopics: Array<Types.MailTopic>, acceptsSms: boolean, isSmsAvailable: boolean, calendarFeedUrl: string | null, sessions: Array<{ __typename: 'ActiveSession', id: string, device: string, createdAt: string, lastUsedAt: string, isCurrent: boolean }>, apiTokens: Array<{ __typename: 'ApiToken', id: string, name: string, canWrite: boolean, expiresAt: string, lastUsedAt: string | null }> } };


export const SettingsPageDocument = gql`
    query SettingsPage {
  account {
    ...SignInDetails
    ...SecondFactor
    ...Sessions
    ...MailTopics
    ...SmsConsent
    ...CalendarFeed
    ...ApiTokens
  }
}
    ${SignInDetailsFragmentDoc}
${SecondFactorFragmentDoc}
${SessionsFragmentDoc}
${MailTopicsFragmentDoc}
${SmsConsentFragmentDoc}
${CalendarFeedFragmentDoc}
${ApiTokensFragmentDoc}`;

/**
 * __useSettingsPageQuery__
 *
 * To run a query within a React component, call `useSettingsPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useSettingsPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSettingsPageQuery({
 *   variables: {
 *   },
 * });
 */
export function useSettingsPageQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<SettingsPageQuery, SettingsPageQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SettingsPageQuery, SettingsPageQueryVariables>(SettingsPageDocument, options);
      }
export function useSettingsPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SettingsPageQuery, SettingsPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SettingsPageQuery, SettingsPageQueryVariables>(SettingsPageDocument, options);
        }
// @ts-ignore
export function useSettingsPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SettingsPageQuery, SettingsPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SettingsPageQuery, SettingsPageQueryVariables>;
export function useSettingsPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SettingsPageQuery, SettingsPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SettingsPageQuery | undefined, SettingsPageQueryVariables>;
export function useSettingsPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SettingsPageQuery, SettingsPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SettingsPageQuery, SettingsPageQueryVariables>(SettingsPageDocument, options);
        }
export type SettingsPageQueryHookResult = ReturnType<typeof useSettingsPageQuery>;
export type SettingsPageLazyQueryHookResult = ReturnType<typeof useSettingsPageLazyQuery>;
export type SettingsPageSuspenseQueryHookResult = ReturnType<typeof useSettingsPageSuspenseQuery>;