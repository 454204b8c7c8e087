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
export type EventTemplatesFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, messageTemplates: Array<{ __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> }> | null };

export type TemplateFormFragment = { __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> };

export type ReadEventTemplatesQueryVariables = Exact<{
  eventId: string;
}>;


export type ReadEventTemplatesQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, messageTemplates: Array<{ __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> }> | null } | null };

export type WelcomeTemplateQueryVariables = Exact<{
  eventId: string;
  sendMessages: boolean;
}>;


export type WelcomeTemplateQuery = { communicationSettings?: { __typename: 'CommunicationSettings', id: string, welcomeMessages: boolean, welcomeTemplate: { __typename: 'MessageTemplate', id: string } | null } };

export type CreateMessageTemplateMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateMessageTemplateInput;
}>;


export type CreateMessageTemplateMutation = { createMessageTemplate: { __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> } };

export type UpdateMessageTemplateMutationVariables = Exact<{
  id: string;
  input: Types.UpdateMessageTemplateInput;
}>;


export type UpdateMessageTemplateMutation = { updateMessageTemplate: { __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> } };

export type DeleteMessageTemplateMutationVariables = Exact<{
  id: string;
}>;


export type DeleteMessageTemplateMutation = { deleteMessageTemplate: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, messageTemplates: Array<{ __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> }> | null } };

export type ReorderTemplatesMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type ReorderTemplatesMutation = { reorderMessages: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, messageTemplates: Array<{ __typename: 'MessageTemplate', id: string, version: number, isGenerated: boolean, title: string, type: Types.TemplateType, content: string, sendBeforeDays: number | null, audiences: Array<Types.RecipientType> }> | null } };

export const TemplateFormFragmentDoc = gql`
    fragment TemplateForm on MessageTemplate {
  id
  version
  isGenerated
  title
  type
  content
  sendBeforeDays
  audiences
}
    `;
export const EventTemplatesFragmentDoc = gql`
    fragment EventTemplates on Event {
  id
  viewerCan {
    sendMessages
  }
  messageTemplates {
    ...TemplateForm
  }
}
    `;
export const ReadEventTemplatesDocument = gql`
    query ReadEventTemplates($eventId: ID!) {
  event(id: $eventId) {
    ...EventTemplates
  }
}
    ${EventTemplatesFragmentDoc}
${TemplateFormFragmentDoc}`;

/**
 * __useReadEventTemplatesQuery__
 *
 * To run a query within a React component, call `useReadEventTemplatesQuery` and pass it any options that fit your needs.
 * When your component renders, `useReadEventTemplatesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useReadEventTemplatesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useReadEventTemplatesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ReadEventTemplatesQuery, ReadEventTemplatesQueryVariables> & ({ variables: ReadEventTemplatesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ReadEventTemplatesQuery, ReadEventTemplatesQueryVariables>(ReadEventTemplatesDocument, options);
      }
export function useReadEventTemplatesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ReadEventTemplatesQuery, ReadEventTemplatesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ReadEventTemplatesQuery, ReadEventTemplatesQueryVariables>(ReadEventTemplatesDocument, options);
        }
// @ts-ignore
export function useReadEventTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ReadEventTemplatesQuery, ReadEventTemplatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ReadEventTemplatesQuery, ReadEventTemplatesQueryVariables>;
export function useReadEventTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ReadEventTemplatesQuery, ReadEventTemplatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ReadEventTemplatesQuery | undefined, ReadEventTemplatesQueryVariables>;
export function useReadEventTemplatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ReadEventTemplatesQuery, ReadEventTemplatesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ReadEventTemplatesQuery, ReadEventTemplatesQueryVariables>(ReadEventTemplatesDocument, options);
        }
export type ReadEventTemplatesQueryHookResult = ReturnType<typeof useReadEventTemplatesQuery>;
export type ReadEventTemplatesLazyQueryHookResult = ReturnType<typeof useReadEventTemplatesLazyQuery>;
export type ReadEventTemplatesSuspenseQueryHookResult = ReturnType<typeof useReadEventTemplatesSuspenseQuery>;
export const WelcomeTemplateDocument = gql`
    query WelcomeTemplate($eventId: ID!, $sendMessages: Boolean!) {
  communicationSettings(eventId: $eventId) @include(if: $sendMessages) {
    id
    welcomeMessages
    welcomeTemplate {
      id
    }
  }
}
    `;

/**
 * __useWelcomeTemplateQuery__
 *
 * To run a query within a React component, call `useWelcomeTemplateQuery` and pass it any options that fit your needs.
 * When your component renders, `useWelcomeTemplateQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useWelcomeTemplateQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      sendMessages: // value for 'sendMessages'
 *   },
 * });
 */
export function useWelcomeTemplateQuery(baseOptions: ApolloReactHooks.QueryHookOptions<WelcomeTemplateQuery, WelcomeTemplateQueryVariables> & ({ variables: WelcomeTemplateQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<WelcomeTemplateQuery, WelcomeTemplateQueryVariables>(WelcomeTemplateDocument, options);
      }
export function useWelcomeTemplateLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<WelcomeTemplateQuery, WelcomeTemplateQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<WelcomeTemplateQuery, WelcomeTemplateQueryVariables>(WelcomeTemplateDocument, options);
        }
// @ts-ignore
export function useWelcomeTemplateSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<WelcomeTemplateQuery, WelcomeTemplateQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WelcomeTemplateQuery, WelcomeTemplateQueryVariables>;
export function useWelcomeTemplateSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WelcomeTemplateQuery, WelcomeTemplateQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WelcomeTemplateQuery | undefined, WelcomeTemplateQueryVariables>;
export function useWelcomeTemplateSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WelcomeTemplateQuery, WelcomeTemplateQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<WelcomeTemplateQuery, WelcomeTemplateQueryVariables>(WelcomeTemplateDocument, options);
        }
export type WelcomeTemplateQueryHookResult = ReturnType<typeof useWelcomeTemplateQuery>;
export type WelcomeTemplateLazyQueryHookResult = ReturnType<typeof useWelcomeTemplateLazyQuery>;
export type WelcomeTemplateSuspenseQueryHookResult = ReturnType<typeof useWelcomeTemplateSuspenseQuery>;
export const CreateMessageTemplateDocument = gql`
    mutation CreateMessageTemplate($eventId: ID!, $input: CreateMessageTemplateInput!) {
  createMessageTemplate(eventId: $eventId, input: $input) {
    ...TemplateForm
  }
}
    ${TemplateFormFragmentDoc}`;

/**
 * __useCreateMessageTemplateMutation__
 *
 * To run a mutation, you first call `useCreateMessageTemplateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateMessageTemplateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createMessageTemplateMutation, { data, loading, error }] = useCreateMessageTemplateMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateMessageTemplateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateMessageTemplateMutation, CreateMessageTemplateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateMessageTemplateMutation, CreateMessageTemplateMutationVariables>(CreateMessageTemplateDocument, options);
      }
export type CreateMessageTemplateMutationHookResult = ReturnType<typeof useCreateMessageTemplateMutation>;
export const UpdateMessageTemplateDocument = gql`
    mutation UpdateMessageTemplate($id: ID!, $input: UpdateMessageTemplateInput!) {
  updateMessageTemplate(id: $id, input: $input) {
    ...TemplateForm
  }
}
    ${TemplateFormFragmentDoc}`;

/**
 * __useUpdateMessageTemplateMutation__
 *
 * To run a mutation, you first call `useUpdateMessageTemplateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateMessageTemplateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateMessageTemplateMutation, { data, loading, error }] = useUpdateMessageTemplateMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateMessageTemplateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateMessageTemplateMutation, UpdateMessageTemplateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateMessageTemplateMutation, UpdateMessageTemplateMutationVariables>(UpdateMessageTemplateDocument, options);
      }
export type UpdateMessageTemplateMutationHookResult = ReturnType<typeof useUpdateMessageTemplateMutation>;
export const DeleteMessageTemplateDocument = gql`
    mutation DeleteMessageTemplate($id: ID!) {
  deleteMessageTemplate(id: $id) {
    ...EventTemplates
  }
}
    ${EventTemplatesFragmentDoc}
${TemplateFormFragmentDoc}`;

/**
 * __useDeleteMessageTemplateMutation__
 *
 * To run a mutation, you first call `useDeleteMessageTemplateMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteMessageTemplateMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteMessageTemplateMutation, { data, loading, error }] = useDeleteMessageTemplateMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteMessageTemplateMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteMessageTemplateMutation, DeleteMessageTemplateMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteMessageTemplateMutation, DeleteMessageTemplateMutationVariables>(DeleteMessageTemplateDocument, options);
      }
export type DeleteMessageTemplateMutationHookResult = ReturnType<typeof useDeleteMessageTemplateMutation>;
export const ReorderTemplatesDocument = gql`
    mutation ReorderTemplates($eventId: ID!, $ids: [ID!]!) {
  reorderMessages(eventId: $eventId, ids: $ids) {
    ...EventTemplates
  }
}
    ${EventTemplatesFragmentDoc}
${TemplateFormFragmentDoc}`;

/**
 * __useReorderTemplatesMutation__
 *
 * To run a mutation, you first call `useReorderTemplatesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReorderTemplatesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reorderTemplatesMutation, { data, loading, error }] = useReorderTemplatesMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useReorderTemplatesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReorderTemplatesMutation, ReorderTemplatesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReorderTemplatesMutation, ReorderTemplatesMutationVariables>(ReorderTemplatesDocument, options);
      }
export type ReorderTemplatesMutationHookResult = ReturnType<typeof useReorderTemplatesMutation>;