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
export type MailTopicsFragment = { __typename: 'Account', id: string, mutedMailTopics: Array<Types.MailTopic> };

export type SetMutedMailTopicsMutationVariables = Exact<{
  topics: Array<Types.MailTopic> | Types.MailTopic;
}>;


export type SetMutedMailTopicsMutation = { setMutedMailTopics: { __typename: 'Account', id: string, mutedMailTopics: Array<Types.MailTopic> } };

export const MailTopicsFragmentDoc = gql`
    fragment MailTopics on Account {
  id
  mutedMailTopics
}
    `;
export const SetMutedMailTopicsDocument = gql`
    mutation SetMutedMailTopics($topics: [MailTopic!]!) {
  setMutedMailTopics(topics: $topics) {
    ...MailTopics
  }
}
    ${MailTopicsFragmentDoc}`;

/**
 * __useSetMutedMailTopicsMutation__
 *
 * To run a mutation, you first call `useSetMutedMailTopicsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetMutedMailTopicsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setMutedMailTopicsMutation, { data, loading, error }] = useSetMutedMailTopicsMutation({
 *   variables: {
 *      topics: // value for 'topics'
 *   },
 * });
 */
export function useSetMutedMailTopicsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetMutedMailTopicsMutation, SetMutedMailTopicsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetMutedMailTopicsMutation, SetMutedMailTopicsMutationVariables>(SetMutedMailTopicsDocument, options);
      }
export type SetMutedMailTopicsMutationHookResult = ReturnType<typeof useSetMutedMailTopicsMutation>;