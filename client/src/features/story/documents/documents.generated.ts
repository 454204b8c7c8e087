// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CharacterNameFragmentDoc } from '../intrigues/intrigue-dialogs.generated';
import { AttachmentRowFragmentDoc } from '../../../shared/attachments/attachment-row.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type DocumentsQueryVariables = Exact<{
  eventId: string;
}>;


export type DocumentsQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, documents: Array<{ __typename: 'Document', id: string, version: number, kind: Types.DocumentKind, title: string, text: string | null, masterNotes: string | null, audience: Types.DocumentAudience, isHeldBack: boolean, hasReader: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string }>, characters: Array<{ __typename: 'Character', id: string, name: string }>, holder: { __typename: 'Character', id: string, name: string } | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> }> | null, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string }>, characters: Array<{ __typename: 'Character', id: string, name: string }>, storyEntries: Array<{ __typename: 'StoryEntry', id: string, kind: Types.StoryEntryKind, title: string }> | null } | null };

export type DocumentListFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, documents: Array<{ __typename: 'Document', id: string, version: number, kind: Types.DocumentKind, title: string, text: string | null, masterNotes: string | null, audience: Types.DocumentAudience, isHeldBack: boolean, hasReader: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string }>, characters: Array<{ __typename: 'Character', id: string, name: string }>, holder: { __typename: 'Character', id: string, name: string } | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> }> | null, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string }>, characters: Array<{ __typename: 'Character', id: string, name: string }>, storyEntries: Array<{ __typename: 'StoryEntry', id: string, kind: Types.StoryEntryKind, title: string }> | null };

export type PossibleReadersFragment = { __typename: 'Event', id: string, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string }>, characters: Array<{ __typename: 'Character', id: string, name: string }>, storyEntries: Array<{ __typename: 'StoryEntry', id: string, kind: Types.StoryEntryKind, title: string }> | null };

export type WrittenDocumentFragment = { __typename: 'Document', id: string, version: number, kind: Types.DocumentKind, title: string, text: string | null, masterNotes: string | null, audience: Types.DocumentAudience, isHeldBack: boolean, hasReader: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string }>, characters: Array<{ __typename: 'Character', id: string, name: string }>, holder: { __typename: 'Character', id: string, name: string } | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> };

export type CreateDocumentMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateDocumentInput;
}>;


export type CreateDocumentMutation = { createDocument: { __typename: 'Document', id: string, version: number, kind: Types.DocumentKind, title: string, text: string | null, masterNotes: string | null, audience: Types.DocumentAudience, isHeldBack: boolean, hasReader: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string }>, characters: Array<{ __typename: 'Character', id: string, name: string }>, holder: { __typename: 'Character', id: string, name: string } | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> } };

export type UpdateDocumentMutationVariables = Exact<{
  id: string;
  input: Types.UpdateDocumentInput;
}>;


export type UpdateDocumentMutation = { updateDocument: { __typename: 'Document', id: string, version: number, kind: Types.DocumentKind, title: string, text: string | null, masterNotes: string | null, audience: Types.DocumentAudience, isHeldBack: boolean, hasReader: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string }>, characters: Array<{ __typename: 'Character', id: string, name: string }>, holder: { __typename: 'Character', id: string, name: string } | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> } };

export type DeleteDocumentMutationVariables = Exact<{
  id: string;
}>;


export type DeleteDocumentMutation = { deleteDocument: { __typename: 'Event', id: string, documents: Array<{ __typename: 'Document', id: string }> | null } };

export type RestoreDocumentMutationVariables = Exact<{
  eventId: string;
  id: string;
}>;


export type RestoreDocumentMutation = { restoreStoryItem: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, documents: Array<{ __typename: 'Document', id: string, version: number, kind: Types.DocumentKind, title: string, text: string | null, masterNotes: string | null, audience: Types.DocumentAudience, isHeldBack: boolean, hasReader: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }>, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string }>, characters: Array<{ __typename: 'Character', id: string, name: string }>, holder: { __typename: 'Character', id: string, name: string } | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, revealedTo: Array<{ __typename: 'Character', id: string, name: string }> }> | null, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, name: string }>, characters: Array<{ __typename: 'Character', id: string, name: string }>, storyEntries: Array<{ __typename: 'StoryEntry', id: string, kind: Types.StoryEntryKind, title: string }> | null } };

export type ReorderDocumentsMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type ReorderDocumentsMutation = { reorderStory: { __typename: 'Event', id: string, documents: Array<{ __typename: 'Document', id: string }> | null } };

export const PossibleReadersFragmentDoc = gql`
    fragment PossibleReaders on Event {
  id
  tiers {
    id
    name
  }
  factions {
    id
    name
  }
  characters {
    ...CharacterName
  }
  storyEntries {
    id
    kind
    title
  }
}
    `;
export const WrittenDocumentFragmentDoc = gql`
    fragment WrittenDocument on Document {
  id
  version
  kind
  title
  text
  masterNotes
  attachments {
    ...AttachmentRow
  }
  audience
  tiers {
    id
    name
  }
  factions {
    id
    name
  }
  characters {
    ...CharacterName
  }
  isHeldBack
  holder {
    ...CharacterName
  }
  place {
    id
    title
  }
  hasReader
  revealedTo {
    ...CharacterName
  }
}
    `;
export const DocumentListFragmentDoc = gql`
    fragment DocumentList on Event {
  id
  viewerCan {
    writeStory
  }
  ...PossibleReaders
  documents {
    ...WrittenDocument
  }
}
    `;
export const DocumentsDocument = gql`
    query Documents($eventId: ID!) {
  event(id: $eventId) {
    ...DocumentList
  }
}
    ${DocumentListFragmentDoc}
${PossibleReadersFragmentDoc}
${CharacterNameFragmentDoc}
${WrittenDocumentFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useDocumentsQuery__
 *
 * To run a query within a React component, call `useDocumentsQuery` and pass it any options that fit your needs.
 * When your component renders, `useDocumentsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useDocumentsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useDocumentsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<DocumentsQuery, DocumentsQueryVariables> & ({ variables: DocumentsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<DocumentsQuery, DocumentsQueryVariables>(DocumentsDocument, options);
      }
export function useDocumentsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<DocumentsQuery, DocumentsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<DocumentsQuery, DocumentsQueryVariables>(DocumentsDocument, options);
        }
// @ts-ignore
export function useDocumentsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<DocumentsQuery, DocumentsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<DocumentsQuery, DocumentsQueryVariables>;
export function useDocumentsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<DocumentsQuery, DocumentsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<DocumentsQuery | undefined, DocumentsQueryVariables>;
export function useDocumentsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<DocumentsQuery, DocumentsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<DocumentsQuery, DocumentsQueryVariables>(DocumentsDocument, options);
        }
export type DocumentsQueryHookResult = ReturnType<typeof useDocumentsQuery>;
export type DocumentsLazyQueryHookResult = ReturnType<typeof useDocumentsLazyQuery>;
export type DocumentsSuspenseQueryHookResult = ReturnType<typeof useDocumentsSuspenseQuery>;
export const CreateDocumentDocument = gql`
    mutation CreateDocument($eventId: ID!, $input: CreateDocumentInput!) {
  createDocument(eventId: $eventId, input: $input) {
    ...WrittenDocument
  }
}
    ${WrittenDocumentFragmentDoc}
${AttachmentRowFragmentDoc}
${CharacterNameFragmentDoc}`;

/**
 * __useCreateDocumentMutation__
 *
 * To run a mutation, you first call `useCreateDocumentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateDocumentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createDocumentMutation, { data, loading, error }] = useCreateDocumentMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateDocumentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateDocumentMutation, CreateDocumentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateDocumentMutation, CreateDocumentMutationVariables>(CreateDocumentDocument, options);
      }
export type CreateDocumentMutationHookResult = ReturnType<typeof useCreateDocumentMutation>;
export const UpdateDocumentDocument = gql`
    mutation UpdateDocument($id: ID!, $input: UpdateDocumentInput!) {
  updateDocument(id: $id, input: $input) {
    ...WrittenDocument
  }
}
    ${WrittenDocumentFragmentDoc}
${AttachmentRowFragmentDoc}
${CharacterNameFragmentDoc}`;

/**
 * __useUpdateDocumentMutation__
 *
 * To run a mutation, you first call `useUpdateDocumentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateDocumentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateDocumentMutation, { data, loading, error }] = useUpdateDocumentMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateDocumentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateDocumentMutation, UpdateDocumentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateDocumentMutation, UpdateDocumentMutationVariables>(UpdateDocumentDocument, options);
      }
export type UpdateDocumentMutationHookResult = ReturnType<typeof useUpdateDocumentMutation>;
export const DeleteDocumentDocument = gql`
    mutation DeleteDocument($id: ID!) {
  deleteDocument(id: $id) {
    id
    documents {
      id
    }
  }
}
    `;

/**
 * __useDeleteDocumentMutation__
 *
 * To run a mutation, you first call `useDeleteDocumentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteDocumentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteDocumentMutation, { data, loading, error }] = useDeleteDocumentMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteDocumentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteDocumentMutation, DeleteDocumentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteDocumentMutation, DeleteDocumentMutationVariables>(DeleteDocumentDocument, options);
      }
export type DeleteDocumentMutationHookResult = ReturnType<typeof useDeleteDocumentMutation>;
export const RestoreDocumentDocument = gql`
    mutation RestoreDocument($eventId: ID!, $id: ID!) {
  restoreStoryItem(eventId: $eventId, id: $id) {
    ...DocumentList
  }
}
    ${DocumentListFragmentDoc}
${PossibleReadersFragmentDoc}
${CharacterNameFragmentDoc}
${WrittenDocumentFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useRestoreDocumentMutation__
 *
 * To run a mutation, you first call `useRestoreDocumentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreDocumentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreDocumentMutation, { data, loading, error }] = useRestoreDocumentMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreDocumentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreDocumentMutation, RestoreDocumentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreDocumentMutation, RestoreDocumentMutationVariables>(RestoreDocumentDocument, options);
      }
export type RestoreDocumentMutationHookResult = ReturnType<typeof useRestoreDocumentMutation>;
export const ReorderDocumentsDocument = gql`
    mutation ReorderDocuments($eventId: ID!, $ids: [ID!]!) {
  reorderStory(eventId: $eventId, ids: $ids) {
    id
    documents {
      id
    }
  }
}
    `;

/**
 * __useReorderDocumentsMutation__
 *
 * To run a mutation, you first call `useReorderDocumentsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReorderDocumentsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reorderDocumentsMutation, { data, loading, error }] = useReorderDocumentsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useReorderDocumentsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReorderDocumentsMutation, ReorderDocumentsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReorderDocumentsMutation, ReorderDocumentsMutationVariables>(ReorderDocumentsDocument, options);
      }
export type ReorderDocumentsMutationHookResult = ReturnType<typeof useReorderDocumentsMutation>;