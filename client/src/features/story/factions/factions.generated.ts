// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CharacterNameFragmentDoc } from '../intrigues/intrigue-dialogs.generated';
import { FactionsAndSheetsFragmentDoc, FactionFormFragmentDoc } from './faction-dialogs.generated';
import { AttachmentRowFragmentDoc } from '../../../shared/attachments/attachment-row.generated';
import { SheetStateFragmentDoc, PublishSheetsFragmentDoc } from '../casting/publish-sheets.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type FactionsQueryVariables = Exact<{
  eventId: string;
}>;


export type FactionsQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, version: number | null, isGenerated: boolean | null, name: string, description: string | null, membersText: string | null, isPublic: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }> } | null };

export type FactionListFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string }>, factions: Array<{ __typename: 'Faction', id: string, version: number | null, isGenerated: boolean | null, name: string, description: string | null, membersText: string | null, isPublic: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }> };

export type DeleteFactionMutationVariables = Exact<{
  id: string;
}>;


export type DeleteFactionMutation = { deleteFaction: { __typename: 'Event', id: string, timeZone: string, factions: Array<{ __typename: 'Faction', id: string, version: number | null, isGenerated: boolean | null, name: string, description: string | null, membersText: string | null, isPublic: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }>, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }> } };

export type RestoreFactionMutationVariables = Exact<{
  eventId: string;
  id: string;
}>;


export type RestoreFactionMutation = { restoreStoryItem: { __typename: 'Event', id: string, timeZone: string, factions: Array<{ __typename: 'Faction', id: string, version: number | null, isGenerated: boolean | null, name: string, description: string | null, membersText: string | null, isPublic: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }>, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }> } };

export type ReorderFactionsMutationVariables = Exact<{
  eventId: string;
  ids: Array<string> | string;
}>;


export type ReorderFactionsMutation = { reorderStory: { __typename: 'Event', id: string, factions: Array<{ __typename: 'Faction', id: string }> } };

export const FactionListFragmentDoc = gql`
    fragment FactionList on Event {
  id
  viewerCan {
    writeStory
  }
  characters {
    ...CharacterName
  }
  factions {
    ...FactionForm
  }
}
    `;
export const FactionsDocument = gql`
    query Factions($eventId: ID!) {
  event(id: $eventId) {
    ...FactionList
  }
}
    ${FactionListFragmentDoc}
${CharacterNameFragmentDoc}
${FactionFormFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useFactionsQuery__
 *
 * To run a query within a React component, call `useFactionsQuery` and pass it any options that fit your needs.
 * When your component renders, `useFactionsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useFactionsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useFactionsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<FactionsQuery, FactionsQueryVariables> & ({ variables: FactionsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<FactionsQuery, FactionsQueryVariables>(FactionsDocument, options);
      }
export function useFactionsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<FactionsQuery, FactionsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<FactionsQuery, FactionsQueryVariables>(FactionsDocument, options);
        }
// @ts-ignore
export function useFactionsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<FactionsQuery, FactionsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<FactionsQuery, FactionsQueryVariables>;
export function useFactionsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<FactionsQuery, FactionsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<FactionsQuery | undefined, FactionsQueryVariables>;
export function useFactionsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<FactionsQuery, FactionsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<FactionsQuery, FactionsQueryVariables>(FactionsDocument, options);
        }
export type FactionsQueryHookResult = ReturnType<typeof useFactionsQuery>;
export type FactionsLazyQueryHookResult = ReturnType<typeof useFactionsLazyQuery>;
export type FactionsSuspenseQueryHookResult = ReturnType<typeof useFactionsSuspenseQuery>;
export const DeleteFactionDocument = gql`
    mutation DeleteFaction($id: ID!) {
  deleteFaction(id: $id) {
    ...FactionsAndSheets
  }
}
    ${FactionsAndSheetsFragmentDoc}
${FactionFormFragmentDoc}
${AttachmentRowFragmentDoc}
${CharacterNameFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useDeleteFactionMutation__
 *
 * To run a mutation, you first call `useDeleteFactionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteFactionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteFactionMutation, { data, loading, error }] = useDeleteFactionMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteFactionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteFactionMutation, DeleteFactionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteFactionMutation, DeleteFactionMutationVariables>(DeleteFactionDocument, options);
      }
export type DeleteFactionMutationHookResult = ReturnType<typeof useDeleteFactionMutation>;
export const RestoreFactionDocument = gql`
    mutation RestoreFaction($eventId: ID!, $id: ID!) {
  restoreStoryItem(eventId: $eventId, id: $id) {
    ...FactionsAndSheets
  }
}
    ${FactionsAndSheetsFragmentDoc}
${FactionFormFragmentDoc}
${AttachmentRowFragmentDoc}
${CharacterNameFragmentDoc}
${PublishSheetsFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useRestoreFactionMutation__
 *
 * To run a mutation, you first call `useRestoreFactionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreFactionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreFactionMutation, { data, loading, error }] = useRestoreFactionMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreFactionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreFactionMutation, RestoreFactionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreFactionMutation, RestoreFactionMutationVariables>(RestoreFactionDocument, options);
      }
export type RestoreFactionMutationHookResult = ReturnType<typeof useRestoreFactionMutation>;
export const ReorderFactionsDocument = gql`
    mutation ReorderFactions($eventId: ID!, $ids: [ID!]!) {
  reorderStory(eventId: $eventId, ids: $ids) {
    id
    factions {
      id
    }
  }
}
    `;

/**
 * __useReorderFactionsMutation__
 *
 * To run a mutation, you first call `useReorderFactionsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useReorderFactionsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [reorderFactionsMutation, { data, loading, error }] = useReorderFactionsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      ids: // value for 'ids'
 *   },
 * });
 */
export function useReorderFactionsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ReorderFactionsMutation, ReorderFactionsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ReorderFactionsMutation, ReorderFactionsMutationVariables>(ReorderFactionsDocument, options);
      }
export type ReorderFactionsMutationHookResult = ReturnType<typeof useReorderFactionsMutation>;