// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { TemplateFormFragmentDoc, EventTemplatesFragmentDoc } from '../../../../shared/messages/event-templates.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CommunicationsQueryVariables = Exact<{
  eventId: string;
}>;


export type CommunicationsQuery = { event: { __typename: 'Event', id: string, timeZone: string, status: Types.EventStatus, currentParticipants: number, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, reminders: Array<{ __typename: 'Reminder', id: string, version: number, isGenerated: boolean, message: string, daysBefore: number, isAutomated: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null }> | null, messageTemplates: Array<{ __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> }> | null } | null };

export type PreparedMessagesFragment = { __typename: 'Event', id: string, timeZone: string, status: Types.EventStatus, currentParticipants: number, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, reminders: Array<{ __typename: 'Reminder', id: string, version: number, isGenerated: boolean, message: string, daysBefore: number, isAutomated: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null }> | null, messageTemplates: Array<{ __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> }> | null };

export type ReminderFormFragment = { __typename: 'Reminder', id: string, version: number, isGenerated: boolean, message: string, daysBefore: number, isAutomated: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null };

export type SentMessagesQueryVariables = Exact<{
  eventId: string;
}>;


export type SentMessagesQuery = { event: { __typename: 'Event', id: string, communications: Array<{ __typename: 'Communication', id: string }> | null } | null };

export type ReorderRemindersMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type ReorderRemindersMutation = { reorderMessages: { __typename: 'Event', id: string, timeZone: string, status: Types.EventStatus, currentParticipants: number, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, reminders: Array<{ __typename: 'Reminder', id: string, version: number, isGenerated: boolean, message: string, daysBefore: number, isAutomated: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null }> | null, messageTemplates: Array<{ __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> }> | null } };

export type CreateReminderMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateReminderInput;
}>;


export type CreateReminderMutation = { createReminder: { __typename: 'Reminder', id: string, version: number, isGenerated: boolean, message: string, daysBefore: number, isAutomated: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null } };

export type UpdateReminderMutationVariables = Exact<{
  id: string;
  input: Types.UpdateReminderInput;
}>;


export type UpdateReminderMutation = { updateReminder: { __typename: 'Reminder', id: string, version: number, isGenerated: boolean, message: string, daysBefore: number, isAutomated: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null } };

export type DeleteReminderMutationVariables = Exact<{
  id: string;
}>;


export type DeleteReminderMutation = { deleteReminder: { __typename: 'Event', id: string, timeZone: string, status: Types.EventStatus, currentParticipants: number, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, reminders: Array<{ __typename: 'Reminder', id: string, version: number, isGenerated: boolean, message: string, daysBefore: number, isAutomated: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null }> | null, messageTemplates: Array<{ __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> }> | null } };

export type SendReminderMutationVariables = Exact<{
  id: string;
}>;


export type SendReminderMutation = { sendReminder: { __typename: 'Reminder', id: string, version: number, isGenerated: boolean, message: string, daysBefore: number, isAutomated: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null } };

export const ReminderFormFragmentDoc = gql`
    fragment ReminderForm on Reminder {
  id
  version
  isGenerated
  message
  daysBefore
  isAutomated
  dueAt
  sentAt
  skipReason
}
    `;
export const PreparedMessagesFragmentDoc = gql`
    fragment PreparedMessages on Event {
  id
  timeZone
  status
  currentParticipants
  viewerCan {
    sendMessages
  }
  ...EventTemplates
  reminders {
    ...ReminderForm
  }
}
    `;
export const CommunicationsDocument = gql`
    query Communications($eventId: ID!) {
  event(id: $eventId) {
    ...PreparedMessages
  }
}
    ${PreparedMessagesFragmentDoc}
${EventTemplatesFragmentDoc}
${TemplateFormFragmentDoc}
${ReminderFormFragmentDoc}`;

/**
 * __useCommunicationsQuery__
 *
 * To run a query within a React component, call `useCommunicationsQuery` and pass it any options that fit your needs.
 * When your component renders, `useCommunicationsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCommunicationsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useCommunicationsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CommunicationsQuery, CommunicationsQueryVariables> & ({ variables: CommunicationsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CommunicationsQuery, CommunicationsQueryVariables>(CommunicationsDocument, options);
      }
export function useCommunicationsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CommunicationsQuery, CommunicationsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CommunicationsQuery, CommunicationsQueryVariables>(CommunicationsDocument, options);
        }
// @ts-ignore
export function useCommunicationsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CommunicationsQuery, CommunicationsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CommunicationsQuery, CommunicationsQueryVariables>;
export function useCommunicationsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CommunicationsQuery, CommunicationsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CommunicationsQuery | undefined, CommunicationsQueryVariables>;
export function useCommunicationsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CommunicationsQuery, CommunicationsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CommunicationsQuery, CommunicationsQueryVariables>(CommunicationsDocument, options);
        }
export type CommunicationsQueryHookResult = ReturnType<typeof useCommunicationsQuery>;
export type CommunicationsLazyQueryHookResult = ReturnType<typeof useCommunicationsLazyQuery>;
export type CommunicationsSuspenseQueryHookResult = ReturnType<typeof useCommunicationsSuspenseQuery>;
export const SentMessagesDocument = gql`
    query SentMessages($eventId: ID!) {
  event(id: $eventId) {
    id
    communications {
      id
    }
  }
}
    `;

/**
 * __useSentMessagesQuery__
 *
 * To run a query within a React component, call `useSentMessagesQuery` and pass it any options that fit your needs.
 * When your component renders, `useSentMessagesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSentMessagesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useSentMessagesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<SentMessagesQuery, SentMessagesQueryVariables> & ({ variables: SentMessagesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SentMessagesQuery, SentMessagesQueryVariables>(SentMessagesDocument, options);
      }
export function useSentMessagesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SentMessagesQuery, SentMessagesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SentMessagesQuery, SentMessagesQueryVariables>(SentMessagesDocument, options);
        }
// @ts-ignore
export function useSentMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SentMessagesQuery, SentMessagesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SentMessagesQuery, SentMessagesQueryVariables>;
export function useSentMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SentMessagesQuery, SentMessagesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SentMessagesQuery | undefined, SentMessagesQueryVariables>;
export function useSentMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SentMessagesQuery, SentMessagesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SentMessagesQuery, SentMessagesQueryVariables>(SentMessagesDocument, options);
        }
export type SentMessagesQueryHookResult = ReturnType<typeof useSentMessagesQuery>;
export type SentMessagesLazyQueryHookResult = ReturnType<typeof useSentMessagesLazyQuery>;
export type SentMessagesSuspenseQueryHookResult = ReturnType<typeof useSentMessagesSuspenseQuery>;
export const ReorderRemindersDocument = gql`
    mutation ReorderReminders($eventId: ID!, $ids: [ID!]!) {
  reorderMessages(eventId: $eventId, ids: $ids) {
    ...PreparedMessages
  }
}
    ${PreparedMessagesFragmentDoc}
${EventTemplatesFragmentDoc}
${TemplateFormFragmentDoc}
${ReminderFormFragmentDoc}`;

/**
 * __useReorderRemindersMutation__
 *
 * To run a mutation, you first call `useReorderRemindersMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReorderRemindersMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reorderRemindersMutation, { data, loading, error }] = useReorderRemindersMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useReorderRemindersMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReorderRemindersMutation, ReorderRemindersMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReorderRemindersMutation, ReorderRemindersMutationVariables>(ReorderRemindersDocument, options);
      }
export type ReorderRemindersMutationHookResult = ReturnType<typeof useReorderRemindersMutation>;
export const CreateReminderDocument = gql`
    mutation CreateReminder($eventId: ID!, $input: CreateReminderInput!) {
  createReminder(eventId: $eventId, input: $input) {
    ...ReminderForm
  }
}
    ${ReminderFormFragmentDoc}`;

/**
 * __useCreateReminderMutation__
 *
 * To run a mutation, you first call `useCreateReminderMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateReminderMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createReminderMutation, { data, loading, error }] = useCreateReminderMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateReminderMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateReminderMutation, CreateReminderMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateReminderMutation, CreateReminderMutationVariables>(CreateReminderDocument, options);
      }
export type CreateReminderMutationHookResult = ReturnType<typeof useCreateReminderMutation>;
export const UpdateReminderDocument = gql`
    mutation UpdateReminder($id: ID!, $input: UpdateReminderInput!) {
  updateReminder(id: $id, input: $input) {
    ...ReminderForm
  }
}
    ${ReminderFormFragmentDoc}`;

/**
 * __useUpdateReminderMutation__
 *
 * To run a mutation, you first call `useUpdateReminderMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateReminderMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateReminderMutation, { data, loading, error }] = useUpdateReminderMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateReminderMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateReminderMutation, UpdateReminderMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateReminderMutation, UpdateReminderMutationVariables>(UpdateReminderDocument, options);
      }
export type UpdateReminderMutationHookResult = ReturnType<typeof useUpdateReminderMutation>;
export const DeleteReminderDocument = gql`
    mutation DeleteReminder($id: ID!) {
  deleteReminder(id: $id) {
    ...PreparedMessages
  }
}
    ${PreparedMessagesFragmentDoc}
${EventTemplatesFragmentDoc}
${TemplateFormFragmentDoc}
${ReminderFormFragmentDoc}`;

/**
 * __useDeleteReminderMutation__
 *
 * To run a mutation, you first call `useDeleteReminderMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteReminderMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteReminderMutation, { data, loading, error }] = useDeleteReminderMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteReminderMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteReminderMutation, DeleteReminderMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteReminderMutation, DeleteReminderMutationVariables>(DeleteReminderDocument, options);
      }
export type DeleteReminderMutationHookResult = ReturnType<typeof useDeleteReminderMutation>;
export const SendReminderDocument = gql`
    mutation SendReminder($id: ID!) {
  sendReminder(id: $id) {
    ...ReminderForm
  }
}
    ${ReminderFormFragmentDoc}`;

/**
 * __useSendReminderMutation__
 *
 * To run a mutation, you first call `useSendReminderMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSendReminderMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [sendReminderMutation, { data, loading, error }] = useSendReminderMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useSendReminderMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SendReminderMutation, SendReminderMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SendReminderMutation, SendReminderMutationVariables>(SendReminderDocument, options);
      }
export type SendReminderMutationHookResult = ReturnType<typeof useSendReminderMutation>;