// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type HeldSheetFragment = { __typename: 'Sheet', publishedAt: string, isRead: boolean, id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, changes: Array<{ __typename: 'SheetChange', label: string, before: string | null, after: string | null }>, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> };

export type MarkSheetReadMutationVariables = Exact<{
  id: string;
}>;


export type MarkSheetReadMutation = { markSheetRead: { __typename: 'Sheet', id: string, isRead: boolean } };

export const HeldSheetFragmentDoc = gql`
    fragment HeldSheet on Sheet {
  ...SheetBook
  publishedAt
  isRead
  changes {
    label
    before
    after
  }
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