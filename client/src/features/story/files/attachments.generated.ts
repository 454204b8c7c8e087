// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { AttachmentRowFragmentDoc } from '../../../shared/attachments/attachment-row.generated';
import { SheetStateFragmentDoc, PublishSheetsFragmentDoc } from '../casting/publish-sheets.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type StoryAttachmentsQueryVariables = Exact<{
  eventId: string;
}>;


export type StoryAttachmentsQuery = { event: { __typename: 'Event', id: string, timeZone: string, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }>, factions: Array<{ __typename: 'Faction', id: string, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null }>, documents: Array<{ __typename: 'Document', id: string, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null } | null };

export type AllAttachmentsFragment = { __typename: 'Event', id: string, timeZone: string, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }>, factions: Array<{ __typename: 'Faction', id: string, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null }>, documents: Array<{ __typename: 'Document', id: string, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null };

export type DeleteAttachmentMutationVariables = Exact<{
  id: string;
}>;


export type DeleteAttachmentMutation = { deleteAttachment: { __typename: 'Event', id: string, timeZone: string, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }>, factions: Array<{ __typename: 'Faction', id: string, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null }>, documents: Array<{ __typename: 'Document', id: string, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null } };

export type RestoreAttachmentMutationVariables = Exact<{
  eventId: string;
  id: string;
}>;


export type RestoreAttachmentMutation = { restoreStoryItem: { __typename: 'Event', id: string, timeZone: string, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }>, factions: Array<{ __typename: 'Faction', id: string, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null }>, documents: Array<{ __typename: 'Document', id: string, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null } };

export const AllAttachmentsFragmentDoc = gql`
    fragment AllAttachments on Event {
  id
  characters {
    id
    attachments {
      ...AttachmentRow
    }
  }
  factions {
    id
    attachments {
      ...AttachmentRow
    }
  }
  documents {
    id
    attachments {
      ...AttachmentRow
    }
  }
  ...PublishSheets
}
    `;
export const StoryAttachmentsDocument = gql`
    query StoryAttachments($eventId: ID!) {
  event(id: $eventId) {
    ...AllAttachments
  }
}
    ${AllAttachmentsFragmentDoc}
${AttachmentRowFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useStoryAttachmentsQuery__
 *
 * To run a query within a React component, call `useStoryAttachmentsQuery` and pass it any options that fit your needs.
 * When your component renders, `useStoryAttachmentsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useStoryAttachmentsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useStoryAttachmentsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<StoryAttachmentsQuery, StoryAttachmentsQueryVariables> & ({ variables: StoryAttachmentsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<StoryAttachmentsQuery, StoryAttachmentsQueryVariables>(StoryAttachmentsDocument, options);
      }
export function useStoryAttachmentsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<StoryAttachmentsQuery, StoryAttachmentsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<StoryAttachmentsQuery, StoryAttachmentsQueryVariables>(StoryAttachmentsDocument, options);
        }
// @ts-ignore
export function useStoryAttachmentsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<StoryAttachmentsQuery, StoryAttachmentsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StoryAttachmentsQuery, StoryAttachmentsQueryVariables>;
export function useStoryAttachmentsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StoryAttachmentsQuery, StoryAttachmentsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StoryAttachmentsQuery | undefined, StoryAttachmentsQueryVariables>;
export function useStoryAttachmentsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StoryAttachmentsQuery, StoryAttachmentsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<StoryAttachmentsQuery, StoryAttachmentsQueryVariables>(StoryAttachmentsDocument, options);
        }
export type StoryAttachmentsQueryHookResult = ReturnType<typeof useStoryAttachmentsQuery>;
export type StoryAttachmentsLazyQueryHookResult = ReturnType<typeof useStoryAttachmentsLazyQuery>;
export type StoryAttachmentsSuspenseQueryHookResult = ReturnType<typeof useStoryAttachmentsSuspenseQuery>;
export const DeleteAttachmentDocument = gql`
    mutation DeleteAttachment($id: ID!) {
  deleteAttachment(id: $id) {
    ...AllAttachments
  }
}
    ${AllAttachmentsFragmentDoc}
${AttachmentRowFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useDeleteAttachmentMutation__
 *
 * To run a mutation, you first call `useDeleteAttachmentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteAttachmentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteAttachmentMutation, { data, loading, error }] = useDeleteAttachmentMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteAttachmentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteAttachmentMutation, DeleteAttachmentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteAttachmentMutation, DeleteAttachmentMutationVariables>(DeleteAttachmentDocument, options);
      }
export type DeleteAttachmentMutationHookResult = ReturnType<typeof useDeleteAttachmentMutation>;
export const RestoreAttachmentDocument = gql`
    mutation RestoreAttachment($eventId: ID!, $id: ID!) {
  restoreStoryItem(eventId: $eventId, id: $id) {
    ...AllAttachments
  }
}
    ${AllAttachmentsFragmentDoc}
${AttachmentRowFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useRestoreAttachmentMutation__
 *
 * To run a mutation, you first call `useRestoreAttachmentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreAttachmentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreAttachmentMutation, { data, loading, error }] = useRestoreAttachmentMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreAttachmentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreAttachmentMutation, RestoreAttachmentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreAttachmentMutation, RestoreAttachmentMutationVariables>(RestoreAttachmentDocument, options);
      }
export type RestoreAttachmentMutationHookResult = ReturnType<typeof useRestoreAttachmentMutation>;