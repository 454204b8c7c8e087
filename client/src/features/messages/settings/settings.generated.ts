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
export type CentreSettingsFragment = { __typename: 'CommunicationSettings', id: string, autoReminders: boolean, welcomeMessages: boolean, assignmentNotifications: boolean, urgentAlerts: boolean, emailNotifications: boolean, smsNotifications: boolean, smsUnavailableReason: string | null, senderName: string, signature: string, replyTo: string | null, isCustomized: boolean, welcomeTemplate: { __typename: 'MessageTemplate', id: string, title: string } | null };

export type CentreSettingsQueryVariables = Exact<{
  eventId?: string | null | undefined;
}>;


export type CentreSettingsQuery = { communicationSettings: { __typename: 'CommunicationSettings', id: string, autoReminders: boolean, welcomeMessages: boolean, assignmentNotifications: boolean, urgentAlerts: boolean, emailNotifications: boolean, smsNotifications: boolean, smsUnavailableReason: string | null, senderName: string, signature: string, replyTo: string | null, isCustomized: boolean, welcomeTemplate: { __typename: 'MessageTemplate', id: string, title: string } | null } };

export type UpdateCentreSettingsMutationVariables = Exact<{
  eventId?: string | null | undefined;
  input: Types.CommunicationSettingsInput;
}>;


export type UpdateCentreSettingsMutation = { updateCommunicationSettings: { __typename: 'CommunicationSettings', id: string, autoReminders: boolean, welcomeMessages: boolean, assignmentNotifications: boolean, urgentAlerts: boolean, emailNotifications: boolean, smsNotifications: boolean, smsUnavailableReason: string | null, senderName: string, signature: string, replyTo: string | null, isCustomized: boolean, welcomeTemplate: { __typename: 'MessageTemplate', id: string, title: string } | null } };

export type ResetCentreSettingsMutationVariables = Exact<{
  eventId: string;
}>;


export type ResetCentreSettingsMutation = { resetCommunicationSettings: { __typename: 'CommunicationSettings', id: string, autoReminders: boolean, welcomeMessages: boolean, assignmentNotifications: boolean, urgentAlerts: boolean, emailNotifications: boolean, smsNotifications: boolean, smsUnavailableReason: string | null, senderName: string, signature: string, replyTo: string | null, isCustomized: boolean, welcomeTemplate: { __typename: 'MessageTemplate', id: string, title: string } | null } };

export type WelcomeSourcesQueryVariables = Exact<{
  eventId: string;
}>;


export type WelcomeSourcesQuery = { platformTemplates: Array<{ __typename: 'PlatformTemplate', id: string, type: Types.TemplateType, title: string, content: string }> };

export const CentreSettingsFragmentDoc = gql`
    fragment CentreSettings on CommunicationSettings {
  id
  autoReminders
  welcomeMessages
  assignmentNotifications
  urgentAlerts
  emailNotifications
  smsNotifications
  smsUnavailableReason
  senderName
  signature
  replyTo
  isCustomized
  welcomeTemplate {
    id
    title
  }
}
    `;
export const CentreSettingsDocument = gql`
    query CentreSettings($eventId: ID) {
  communicationSettings(eventId: $eventId) {
    ...CentreSettings
  }
}
    ${CentreSettingsFragmentDoc}`;

/**
 * __useCentreSettingsQuery__
 *
 * To run a query within a React component, call `useCentreSettingsQuery` and pass it any options that fit your needs.
 * When your component renders, `useCentreSettingsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCentreSettingsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useCentreSettingsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<CentreSettingsQuery, CentreSettingsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CentreSettingsQuery, CentreSettingsQueryVariables>(CentreSettingsDocument, options);
      }
export function useCentreSettingsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CentreSettingsQuery, CentreSettingsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CentreSettingsQuery, CentreSettingsQueryVariables>(CentreSettingsDocument, options);
        }
// @ts-ignore
export function useCentreSettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CentreSettingsQuery, CentreSettingsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CentreSettingsQuery, CentreSettingsQueryVariables>;
export function useCentreSettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CentreSettingsQuery, CentreSettingsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CentreSettingsQuery | undefined, CentreSettingsQueryVariables>;
export function useCentreSettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CentreSettingsQuery, CentreSettingsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CentreSettingsQuery, CentreSettingsQueryVariables>(CentreSettingsDocument, options);
        }
export type CentreSettingsQueryHookResult = ReturnType<typeof useCentreSettingsQuery>;
export type CentreSettingsLazyQueryHookResult = ReturnType<typeof useCentreSettingsLazyQuery>;
export type CentreSettingsSuspenseQueryHookResult = ReturnType<typeof useCentreSettingsSuspenseQuery>;
export const UpdateCentreSettingsDocument = gql`
    mutation UpdateCentreSettings($eventId: ID, $input: CommunicationSettingsInput!) {
  updateCommunicationSettings(eventId: $eventId, input: $input) {
    ...CentreSettings
  }
}
    ${CentreSettingsFragmentDoc}`;

/**
 * __useUpdateCentreSettingsMutation__
 *
 * To run a mutation, you first call `useUpdateCentreSettingsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateCentreSettingsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateCentreSettingsMutation, { data, loading, error }] = useUpdateCentreSettingsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateCentreSettingsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateCentreSettingsMutation, UpdateCentreSettingsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateCentreSettingsMutation, UpdateCentreSettingsMutationVariables>(UpdateCentreSettingsDocument, options);
      }
export type UpdateCentreSettingsMutationHookResult = ReturnType<typeof useUpdateCentreSettingsMutation>;
export const ResetCentreSettingsDocument = gql`
    mutation ResetCentreSettings($eventId: ID!) {
  resetCommunicationSettings(eventId: $eventId) {
    ...CentreSettings
  }
}
    ${CentreSettingsFragmentDoc}`;

/**
 * __useResetCentreSettingsMutation__
 *
 * To run a mutation, you first call `useResetCentreSettingsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useResetCentreSettingsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [resetCentreSettingsMutation, { data, loading, error }] = useResetCentreSettingsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useResetCentreSettingsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ResetCentreSettingsMutation, ResetCentreSettingsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ResetCentreSettingsMutation, ResetCentreSettingsMutationVariables>(ResetCentreSettingsDocument, options);
      }
export type ResetCentreSettingsMutationHookResult = ReturnType<typeof useResetCentreSettingsMutation>;
export const WelcomeSourcesDocument = gql`
    query WelcomeSources($eventId: ID!) {
  platformTemplates(eventId: $eventId) {
    id
    type
    title
    content
  }
}
    `;

/**
 * __useWelcomeSourcesQuery__
 *
 * To run a query within a React component, call `useWelcomeSourcesQuery` and pass it any options that fit your needs.
 * When your component renders, `useWelcomeSourcesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useWelcomeSourcesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useWelcomeSourcesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<WelcomeSourcesQuery, WelcomeSourcesQueryVariables> & ({ variables: WelcomeSourcesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<WelcomeSourcesQuery, WelcomeSourcesQueryVariables>(WelcomeSourcesDocument, options);
      }
export function useWelcomeSourcesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<WelcomeSourcesQuery, WelcomeSourcesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<WelcomeSourcesQuery, WelcomeSourcesQueryVariables>(WelcomeSourcesDocument, options);
        }
// @ts-ignore
export function useWelcomeSourcesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<WelcomeSourcesQuery, WelcomeSourcesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WelcomeSourcesQuery, WelcomeSourcesQueryVariables>;
export function useWelcomeSourcesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WelcomeSourcesQuery, WelcomeSourcesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WelcomeSourcesQuery | undefined, WelcomeSourcesQueryVariables>;
export function useWelcomeSourcesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WelcomeSourcesQuery, WelcomeSourcesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<WelcomeSourcesQuery, WelcomeSourcesQueryVariables>(WelcomeSourcesDocument, options);
        }
export type WelcomeSourcesQueryHookResult = ReturnType<typeof useWelcomeSourcesQuery>;
export type WelcomeSourcesLazyQueryHookResult = ReturnType<typeof useWelcomeSourcesLazyQuery>;
export type WelcomeSourcesSuspenseQueryHookResult = ReturnType<typeof useWelcomeSourcesSuspenseQuery>;