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
export type MessagePreviewQueryVariables = Exact<{
  input: Types.SendCommunicationInput;
  asUserId?: string | null | undefined;
}>;


export type MessagePreviewQuery = { communicationPreview: { __typename: 'CommunicationPreview', recipientCount: number, smsCount: number, smsSegments: number, problems: Array<string>, emptyVariables: Array<{ __typename: 'EmptyVariable', token: string, recipientCount: number }>, sample: { __typename: 'MessageSample', senderName: string, replyTo: string | null, subject: string, content: string, signature: string, smsText: string | null, smsSegments: number, recipient: { __typename: 'Addressee', userId: string, name: string } } } };


export const MessagePreviewDocument = gql`
    query MessagePreview($input: SendCommunicationInput!, $asUserId: ID) {
  communicationPreview(input: $input, asUserId: $asUserId) {
    recipientCount
    smsCount
    smsSegments
    problems
    emptyVariables {
      token
      recipientCount
    }
    sample {
      recipient {
        userId
        name
      }
      senderName
      replyTo
      subject
      content
      signature
      smsText
      smsSegments
    }
  }
}
    `;

/**
 * __useMessagePreviewQuery__
 *
 * To run a query within a React component, call `useMessagePreviewQuery` and pass it any options that fit your needs.
 * When your component renders, `useMessagePreviewQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMessagePreviewQuery({
 *   variables: {
 *      input: // value for 'input'
 *      asUserId: // value for 'asUserId'
 *   },
 * });
 */
export function useMessagePreviewQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MessagePreviewQuery, MessagePreviewQueryVariables> & ({ variables: MessagePreviewQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MessagePreviewQuery, MessagePreviewQueryVariables>(MessagePreviewDocument, options);
      }
export function useMessagePreviewLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MessagePreviewQuery, MessagePreviewQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MessagePreviewQuery, MessagePreviewQueryVariables>(MessagePreviewDocument, options);
        }
// @ts-ignore
export function useMessagePreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MessagePreviewQuery, MessagePreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessagePreviewQuery, MessagePreviewQueryVariables>;
export function useMessagePreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessagePreviewQuery, MessagePreviewQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MessagePreviewQuery | undefined, MessagePreviewQueryVariables>;
export function useMessagePreviewSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MessagePreviewQuery, MessagePreviewQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MessagePreviewQuery, MessagePreviewQueryVariables>(MessagePreviewDocument, options);
        }
export type MessagePreviewQueryHookResult = ReturnType<typeof useMessagePreviewQuery>;
export type MessagePreviewLazyQueryHookResult = ReturnType<typeof useMessagePreviewLazyQuery>;
export type MessagePreviewSuspenseQueryHookResult = ReturnType<typeof useMessagePreviewSuspenseQuery>;