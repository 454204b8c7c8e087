// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ComposedMessageFragmentDoc } from './compose.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type LeavingMessageFragment = { __typename: 'Communication', id: string, version: number, subject: string, secondsLeft: number | null, sender: { __typename: 'User', id: string } };

export type LeavingMessagesQueryVariables = Exact<{
  eventId?: string | null | undefined;
}>;


export type LeavingMessagesQuery = { communications: { __typename: 'CommunicationPage', total: number, items: Array<{ __typename: 'Communication', id: string, version: number, subject: string, secondsLeft: number | null, sender: { __typename: 'User', id: string } }> } };

export type UndoSendingMutationVariables = Exact<{
  id: string;
}>;


export type UndoSendingMutation = { cancelCommunication: { __typename: 'Communication', id: string, version: number, status: Types.CommunicationStatus, subject: string, content: string, format: Types.MessageFormat, smsText: string | null, recipientType: Types.RecipientType, includesTeam: boolean, isUrgent: boolean, chosenPeople: Array<{ __typename: 'User', id: string, displayName: string }>, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, campaign: { __typename: 'Campaign', id: string } | null, viewerCan: { __typename: 'CommunicationAbilities', edit: boolean } } };

export type FinishSendingMutationVariables = Exact<{
  id: string;
}>;


export type FinishSendingMutation = { releaseCommunication: { __typename: 'Communication', recipientCount: number, id: string, version: number, status: Types.CommunicationStatus, subject: string, content: string, format: Types.MessageFormat, smsText: string | null, recipientType: Types.RecipientType, includesTeam: boolean, isUrgent: boolean, chosenPeople: Array<{ __typename: 'User', id: string, displayName: string }>, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, campaign: { __typename: 'Campaign', id: string } | null, viewerCan: { __typename: 'CommunicationAbilities', edit: boolean } } };

export const LeavingMessageFragmentDoc = gql`
    fragment LeavingMessage on Communication {
  id
  version
  subject
  secondsLeft
  sender {
    id
  }
}
    `;
export const LeavingMessagesDocument = gql`
    query LeavingMessages($eventId: ID) {
  communications(eventId: $eventId, statuses: [SENDING]) {
    total
    items {
      ...LeavingMessage
    }
  }
}
    ${LeavingMessageFragmentDoc}`;

/**
 * __useLeavingMessagesQuery__
 *
 * To run a query within a React component, call `useLeavingMessagesQuery` and pass it any options that fit your needs.
 * When your component renders, `useLeavingMessagesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useLeavingMessagesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useLeavingMessagesQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<LeavingMessagesQuery, LeavingMessagesQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<LeavingMessagesQuery, LeavingMessagesQueryVariables>(LeavingMessagesDocument, options);
      }
export function useLeavingMessagesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<LeavingMessagesQuery, LeavingMessagesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<LeavingMessagesQuery, LeavingMessagesQueryVariables>(LeavingMessagesDocument, options);
        }
// @ts-ignore
export function useLeavingMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<LeavingMessagesQuery, LeavingMessagesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<LeavingMessagesQuery, LeavingMessagesQueryVariables>;
export function useLeavingMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<LeavingMessagesQuery, LeavingMessagesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<LeavingMessagesQuery | undefined, LeavingMessagesQueryVariables>;
export function useLeavingMessagesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<LeavingMessagesQuery, LeavingMessagesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<LeavingMessagesQuery, LeavingMessagesQueryVariables>(LeavingMessagesDocument, options);
        }
export type LeavingMessagesQueryHookResult = ReturnType<typeof useLeavingMessagesQuery>;
export type LeavingMessagesLazyQueryHookResult = ReturnType<typeof useLeavingMessagesLazyQuery>;
export type LeavingMessagesSuspenseQueryHookResult = ReturnType<typeof useLeavingMessagesSuspenseQuery>;
export const UndoSendingDocument = gql`
    mutation UndoSending($id: ID!) {
  cancelCommunication(id: $id) {
    ...ComposedMessage
  }
}
    ${ComposedMessageFragmentDoc}`;

/**
 * __useUndoSendingMutation__
 *
 * To run a mutation, you first call `useUndoSendingMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUndoSendingMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [undoSendingMutation, { data, loading, error }] = useUndoSendingMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useUndoSendingMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UndoSendingMutation, UndoSendingMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UndoSendingMutation, UndoSendingMutationVariables>(UndoSendingDocument, options);
      }
export type UndoSendingMutationHookResult = ReturnType<typeof useUndoSendingMutation>;
export const FinishSendingDocument = gql`
    mutation FinishSending($id: ID!) {
  releaseCommunication(id: $id) {
    ...ComposedMessage
    recipientCount
  }
}
    ${ComposedMessageFragmentDoc}`;

/**
 * __useFinishSendingMutation__
 *
 * To run a mutation, you first call `useFinishSendingMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useFinishSendingMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [finishSendingMutation, { data, loading, error }] = useFinishSendingMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useFinishSendingMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<FinishSendingMutation, FinishSendingMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<FinishSendingMutation, FinishSendingMutationVariables>(FinishSendingDocument, options);
      }
export type FinishSendingMutationHookResult = ReturnType<typeof useFinishSendingMutation>;