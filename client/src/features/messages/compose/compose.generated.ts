// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { TemplateFormFragmentDoc, EventTemplatesFragmentDoc } from '../../../shared/messages/event-templates.generated';
import { PlatformTemplateCardFragmentDoc } from '../templates/platform-templates.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ComposedMessageFragment = { __typename: 'Communication', id: string, version: number, status: Types.CommunicationStatus, subject: string, content: string, format: Types.MessageFormat, smsText: string | null, recipientType: Types.RecipientType, includesTeam: boolean, isUrgent: boolean, chosenPeople: Array<{ __typename: 'User', id: string, displayName: string }>, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, campaign: { __typename: 'Campaign', id: string } | null, viewerCan: { __typename: 'CommunicationAbilities', edit: boolean } };

export type ComposeDeskQueryVariables = Exact<{
  eventId?: string | null | undefined;
  id: string;
  hasEvent: boolean;
}>;


export type ComposeDeskQuery = { communicationDesk: { __typename: 'CommunicationDesk', id: string, timeZone: string }, communicationSettings: { __typename: 'CommunicationSettings', id: string, smsNotifications: boolean, smsUnavailableReason: string | null }, campaigns: Array<{ __typename: 'Campaign', id: string, name: string, isPaused: boolean }>, event?: { __typename: 'Event', eventDate: string | null, id: string, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, messageTemplates: Array<{ __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> }> | null } | null, platformTemplates: Array<{ __typename: 'PlatformTemplate', id: string, version: number, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null }> };

export type MessageToEditQueryVariables = Exact<{
  id: string;
}>;


export type MessageToEditQuery = { communication: { __typename: 'Communication', id: string, version: number, status: Types.CommunicationStatus, subject: string, content: string, format: Types.MessageFormat, smsText: string | null, recipientType: Types.RecipientType, includesTeam: boolean, isUrgent: boolean, chosenPeople: Array<{ __typename: 'User', id: string, displayName: string }>, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, campaign: { __typename: 'Campaign', id: string } | null, viewerCan: { __typename: 'CommunicationAbilities', edit: boolean } } };

export type SendComposedMessageMutationVariables = Exact<{
  input: Types.SendCommunicationInput;
}>;


export type SendComposedMessageMutation = { sendCommunication: { __typename: 'Communication', id: string, version: number, status: Types.CommunicationStatus, subject: string, content: string, format: Types.MessageFormat, smsText: string | null, recipientType: Types.RecipientType, includesTeam: boolean, isUrgent: boolean, chosenPeople: Array<{ __typename: 'User', id: string, displayName: string }>, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, campaign: { __typename: 'Campaign', id: string } | null, viewerCan: { __typename: 'CommunicationAbilities', edit: boolean } } };

export type SaveComposedMessageMutationVariables = Exact<{
  input: Types.SendCommunicationInput;
}>;


export type SaveComposedMessageMutation = { saveCommunicationDraft: { __typename: 'Communication', id: string, version: number, status: Types.CommunicationStatus, subject: string, content: string, format: Types.MessageFormat, smsText: string | null, recipientType: Types.RecipientType, includesTeam: boolean, isUrgent: boolean, chosenPeople: Array<{ __typename: 'User', id: string, displayName: string }>, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, campaign: { __typename: 'Campaign', id: string } | null, viewerCan: { __typename: 'CommunicationAbilities', edit: boolean } } };

export type SendTestMessageMutationVariables = Exact<{
  input: Types.SendCommunicationInput;
  asUserId?: string | null | undefined;
}>;


export type SendTestMessageMutation = { sendTestCommunication: string };

export const ComposedMessageFragmentDoc = gql`
    fragment ComposedMessage on Communication {
  id
  version
  status
  subject
  content
  format
  smsText
  recipientType
  includesTeam
  chosenPeople {
    id
    displayName
  }
  segment {
    statuses
    tierIds
    factionIds
    requirementIds
    flags
  }
  isUrgent
  schedule {
    at
    daysBefore
    time
  }
  campaign {
    id
  }
  viewerCan {
    edit
  }
}
    `;
export const ComposeDeskDocument = gql`
    query ComposeDesk($eventId: ID, $id: ID!, $hasEvent: Boolean!) {
  communicationDesk(eventId: $eventId) {
    id
    timeZone
  }
  communicationSettings(eventId: $eventId) {
    id
    smsNotifications
    smsUnavailableReason
  }
  campaigns(eventId: $eventId) {
    id
    name
    isPaused
  }
  event(id: $id) @include(if: $hasEvent) {
    ...EventTemplates
    eventDate
  }
  platformTemplates(eventId: $eventId) {
    ...PlatformTemplateCard
  }
}
    ${EventTemplatesFragmentDoc}
${TemplateFormFragmentDoc}
${PlatformTemplateCardFragmentDoc}`;

/**
 * __useComposeDeskQuery__
 *
 * To run a query within a React component, call `useComposeDeskQuery` and pass it any options that fit your needs.
 * When your component renders, `useComposeDeskQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useComposeDeskQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      id: // value for 'id'
 *      hasEvent: // value for 'hasEvent'
 *   },
 * });
 */
export function useComposeDeskQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ComposeDeskQuery, ComposeDeskQueryVariables> & ({ variables: ComposeDeskQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ComposeDeskQuery, ComposeDeskQueryVariables>(ComposeDeskDocument, options);
      }
export function useComposeDeskLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ComposeDeskQuery, ComposeDeskQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ComposeDeskQuery, ComposeDeskQueryVariables>(ComposeDeskDocument, options);
        }
// @ts-ignore
export function useComposeDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ComposeDeskQuery, ComposeDeskQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ComposeDeskQuery, ComposeDeskQueryVariables>;
export function useComposeDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ComposeDeskQuery, ComposeDeskQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ComposeDeskQuery | undefined, ComposeDeskQueryVariables>;
export function useComposeDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ComposeDeskQuery, ComposeDeskQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ComposeDeskQuery, ComposeDeskQueryVariables>(ComposeDeskDocument, options);
        }
export type ComposeDeskQueryHookResult = ReturnType<typeof useComposeDeskQuery>;
export type ComposeDeskLazyQueryHookResult = ReturnType<typeof useComposeDeskLazyQuery>;
export type ComposeDeskSuspenseQueryHookResult = ReturnType<typeof useComposeDeskSuspenseQuery>;
export const MessageToEditDocument = gql`
    query MessageToEdit($id: ID!) {
  communication(id: $id) {
    ...ComposedMessage
  }
}
    ${ComposedMessageFragmentDoc}`;

/**
 * __useMessageToEditQuery__
 *
 * To run a query within a React component, call `useMessageToEditQuery` and pass it any options that fit your needs.
 * When your component renders, `useMessageToEditQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMessageToEditQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useMessageToEditQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MessageToEditQuery, MessageToEditQueryVariables> & ({ variables: MessageToEditQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MessageToEditQuery, MessageToEditQueryVariables>(MessageToEditDocument, options);
      }
export function useMessageToEditLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MessageToEditQuery, MessageToEditQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MessageToEditQuery, MessageToEditQueryVariables>(MessageToEditDocument, options);
        }
// @ts-ignore
export function useMessageToEditSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MessageToEditQuery, MessageToEditQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageToEditQuery, MessageToEditQueryVariables>;
export function useMessageToEditSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageToEditQuery, MessageToEditQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessageToEditQuery | undefined, MessageToEditQueryVariables>;
export function useMessageToEditSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessageToEditQuery, MessageToEditQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MessageToEditQuery, MessageToEditQueryVariables>(MessageToEditDocument, options);
        }
export type MessageToEditQueryHookResult = ReturnType<typeof useMessageToEditQuery>;
export type MessageToEditLazyQueryHookResult = ReturnType<typeof useMessageToEditLazyQuery>;
export type MessageToEditSuspenseQueryHookResult = ReturnType<typeof useMessageToEditSuspenseQuery>;
export const SendComposedMessageDocument = gql`
    mutation SendComposedMessage($input: SendCommunicationInput!) {
  sendCommunication(input: $input) {
    ...ComposedMessage
  }
}
    ${ComposedMessageFragmentDoc}`;

/**
 * __useSendComposedMessageMutation__
 *
 * To run a mutation, you first call `useSendComposedMessageMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSendComposedMessageMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [sendComposedMessageMutation, { data, loading, error }] = useSendComposedMessageMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useSendComposedMessageMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SendComposedMessageMutation, SendComposedMessageMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SendComposedMessageMutation, SendComposedMessageMutationVariables>(SendComposedMessageDocument, options);
      }
export type SendComposedMessageMutationHookResult = ReturnType<typeof useSendComposedMessageMutation>;
export const SaveComposedMessageDocument = gql`
    mutation SaveComposedMessage($input: SendCommunicationInput!) {
  saveCommunicationDraft(input: $input) {
    ...ComposedMessage
  }
}
    ${ComposedMessageFragmentDoc}`;

/**
 * __useSaveComposedMessageMutation__
 *
 * To run a mutation, you first call `useSaveComposedMessageMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSaveComposedMessageMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [saveComposedMessageMutation, { data, loading, error }] = useSaveComposedMessageMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useSaveComposedMessageMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SaveComposedMessageMutation, SaveComposedMessageMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SaveComposedMessageMutation, SaveComposedMessageMutationVariables>(SaveComposedMessageDocument, options);
      }
export type SaveComposedMessageMutationHookResult = ReturnType<typeof useSaveComposedMessageMutation>;
export const SendTestMessageDocument = gql`
    mutation SendTestMessage($input: SendCommunicationInput!, $asUserId: ID) {
  sendTestCommunication(input: $input, asUserId: $asUserId)
}
    `;

/**
 * __useSendTestMessageMutation__
 *
 * To run a mutation, you first call `useSendTestMessageMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSendTestMessageMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [sendTestMessageMutation, { data, loading, error }] = useSendTestMessageMutation({
 *   variables: {
 *      input: // value for 'input'
 *      asUserId: // value for 'asUserId'
 *   },
 * });
 */
export function useSendTestMessageMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SendTestMessageMutation, SendTestMessageMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SendTestMessageMutation, SendTestMessageMutationVariables>(SendTestMessageDocument, options);
      }
export type SendTestMessageMutationHookResult = ReturnType<typeof useSendTestMessageMutation>;