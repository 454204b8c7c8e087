// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SheetBookFragment = { __typename: 'Sheet', id: string, name: string, description: string | null, background: string | null, secrets: Array<string>, intrigueTexts: Array<string>, publishedAt: string, isRead: boolean, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }> };

export type MarkSheetReadMutationVariables = Exact<{
  id: string;
}>;


export type MarkSheetReadMutation = { markSheetRead: { __typename: 'Sheet', id: string, isRead: boolean } };

export const SheetBookFragmentDoc = gql`
    fragment SheetBook on Sheet {
  id
  name
  description
  background
  secrets
  intrigueTexts
  factions {
    name
    description
    membersText
    isSecret
    fellows
  }
  relationships {
    name
    text
  }
  publishedAt
  isRead
}
    `;
export const MarkSheetReadDocument = gql`
    mutation MarkSheetRead($id: ID!) {
  markSheetRead(id: $id) {
    id
    isRead
  }
}
    `;

/**
 * __useMarkSheetReadMutation__
 *
 * To run a mutation, you first call `useMarkSheetReadMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useMarkSheetReadMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [markSheetReadMutation, { data, loading, error }] = useMarkSheetReadMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useMarkSheetReadMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<MarkSheetReadMutation, MarkSheetReadMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<MarkSheetReadMutation, MarkSheetReadMutationVariables>(MarkSheetReadDocument, options);
      }
export type MarkSheetReadMutationHookResult = ReturnType<typeof useMarkSheetReadMutation>;