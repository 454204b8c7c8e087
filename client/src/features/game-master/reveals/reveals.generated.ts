// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { AttachmentRowFragmentDoc } from '../../../shared/attachments/attachment-row.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RevealsFragment = { __typename: 'Event', id: string, documents: Array<{ __typename: 'Document', id: string, kind: Types.DocumentKind, title: string, text: string | null, isHeldBack: boolean, masterNotes: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, intendedCharacters: Array<{ __typename: 'Character', id: string, name: string }>, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> }> | null, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, masterNotes: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }> };

export type RunDocumentFragment = { __typename: 'Document', id: string, kind: Types.DocumentKind, title: string, text: string | null, isHeldBack: boolean, masterNotes: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, intendedCharacters: Array<{ __typename: 'Character', id: string, name: string }>, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> };

export type RevealDocumentMutationVariables = Exact<{
  id: string;
  characterIds: Array<string> | string;
}>;


export type RevealDocumentMutation = { revealDocument: { __typename: 'Document', id: string, kind: Types.DocumentKind, title: string, text: string | null, isHeldBack: boolean, masterNotes: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, intendedCharacters: Array<{ __typename: 'Character', id: string, name: string }>, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> } };

export type TakeBackDocumentMutationVariables = Exact<{
  id: string;
  characterIds: Array<string> | string;
}>;


export type TakeBackDocumentMutation = { takeBackDocument: { __typename: 'Document', id: string, kind: Types.DocumentKind, title: string, text: string | null, isHeldBack: boolean, masterNotes: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, intendedCharacters: Array<{ __typename: 'Character', id: string, name: string }>, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> } };

export const RunDocumentFragmentDoc = gql`
    fragment RunDocument on Document {
  id
  kind
  title
  text
  isHeldBack
  masterNotes
  attachments {
    ...AttachmentRow
  }
  place {
    id
    title
  }
  intendedCharacters {
    id
    name
  }
  revealedTo {
    id
    name
  }
}
    `;
export const RevealsFragmentDoc = gql`
    fragment Reveals on Event {
  id
  ...RunCast
  documents {
    ...RunDocument
  }
}
    `;
export const RevealDocumentDocument = gql`
    mutation RevealDocument($id: ID!, $characterIds: [ID!]!) {
  revealDocument(id: $id, characterIds: $characterIds) {
    ...RunDocument
  }
}
    ${RunDocumentFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useRevealDocumentMutation__
 *
 * To run a mutation, you first call `useRevealDocumentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRevealDocumentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [revealDocumentMutation, { data, loading, error }] = useRevealDocumentMutation({
 *   variables: {
 *      id: // value for 'id'
 *      characterIds: // value for 'characterIds'
 *   },
 * });
 */
export function useRevealDocumentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RevealDocumentMutation, RevealDocumentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RevealDocumentMutation, RevealDocumentMutationVariables>(RevealDocumentDocument, options);
      }
export type RevealDocumentMutationHookResult = ReturnType<typeof useRevealDocumentMutation>;
export const TakeBackDocumentDocument = gql`
    mutation TakeBackDocument($id: ID!, $characterIds: [ID!]!) {
  takeBackDocument(id: $id, characterIds: $characterIds) {
    ...RunDocument
  }
}
    ${RunDocumentFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useTakeBackDocumentMutation__
 *
 * To run a mutation, you first call `useTakeBackDocumentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useTakeBackDocumentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [takeBackDocumentMutation, { data, loading, error }] = useTakeBackDocumentMutation({
 *   variables: {
 *      id: // value for 'id'
 *      characterIds: // value for 'characterIds'
 *   },
 * });
 */
export function useTakeBackDocumentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<TakeBackDocumentMutation, TakeBackDocumentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<TakeBackDocumentMutation, TakeBackDocumentMutationVariables>(TakeBackDocumentDocument, options);
      }
export type TakeBackDocumentMutationHookResult = ReturnType<typeof useTakeBackDocumentMutation>;