// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type WhoIsWhoSwitchFragment = { __typename: 'Event', id: string, isWhoIsWhoOpen: boolean };

export type SetWhoIsWhoOpenMutationVariables = Exact<{
  eventId: string;
  isOpen: boolean;
}>;


export type SetWhoIsWhoOpenMutation = { setWhoIsWhoOpen: { __typename: 'Event', id: string, isWhoIsWhoOpen: boolean } };

export const WhoIsWhoSwitchFragmentDoc = gql`
    fragment WhoIsWhoSwitch on Event {
  id
  isWhoIsWhoOpen
}
    `;
export const SetWhoIsWhoOpenDocument = gql`
    mutation SetWhoIsWhoOpen($eventId: ID!, $isOpen: Boolean!) {
  setWhoIsWhoOpen(eventId: $eventId, isOpen: $isOpen) {
    ...WhoIsWhoSwitch
  }
}
    ${WhoIsWhoSwitchFragmentDoc}`;

/**
 * __useSetWhoIsWhoOpenMutation__
 *
 * To run a mutation, you first call `useSetWhoIsWhoOpenMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetWhoIsWhoOpenMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setWhoIsWhoOpenMutation, { data, loading, error }] = useSetWhoIsWhoOpenMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      isOpen: // value for 'isOpen'
 *   },
 * });
 */
export function useSetWhoIsWhoOpenMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetWhoIsWhoOpenMutation, SetWhoIsWhoOpenMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetWhoIsWhoOpenMutation, SetWhoIsWhoOpenMutationVariables>(SetWhoIsWhoOpenDocument, options);
      }
export type SetWhoIsWhoOpenMutationHookResult = ReturnType<typeof useSetWhoIsWhoOpenMutation>;