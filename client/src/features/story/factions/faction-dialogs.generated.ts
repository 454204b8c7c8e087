// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { AttachmentRowFragmentDoc } from '../../../shared/attachments/attachment-row.generated';
import { CharacterNameFragmentDoc } from '../intrigues/intrigue-dialogs.generated';
import { SheetStateFragmentDoc, PublishSheetsFragmentDoc } from '../casting/publish-sheets.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type FactionFormFragment = { __typename: 'Faction', id: string, version: number | null, isGenerated: boolean | null, name: string, description: string | null, membersText: string | null, isPublic: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> };

export type FactionsAndSheetsFragment = { __typename: 'Event', id: string, timeZone: string, factions: Array<{ __typename: 'Faction', id: string, version: number | null, isGenerated: boolean | null, name: string, description: string | null, membersText: string | null, isPublic: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }>, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }> };

export type SavedFactionsQueryVariables = Exact<{
  eventId: string;
}>;


export type SavedFactionsQuery = { event: { __typename: 'Event', id: string, timeZone: string, factions: Array<{ __typename: 'Faction', id: string, version: number | null, isGenerated: boolean | null, name: string, description: string | null, membersText: string | null, isPublic: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }>, characters: Array<{ __typename: 'Character', id: string, name: string, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null }> | null }> } | null };

export type CreateFactionMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateFactionInput;
}>;


export type CreateFactionMutation = { createFaction: { __typename: 'Faction', id: string, version: number | null, isGenerated: boolean | null, name: string, description: string | null, membersText: string | null, isPublic: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> } };

export type UpdateFactionMutationVariables = Exact<{
  id: string;
  input: Types.UpdateFactionInput;
}>;


export type UpdateFactionMutation = { updateFaction: { __typename: 'Faction', id: string, version: number | null, isGenerated: boolean | null, name: string, description: string | null, membersText: string | null, isPublic: boolean, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> } };

export const FactionFormFragmentDoc = gql`
    fragment FactionForm on Faction {
  id
  version
  isGenerated
  name
  description
  membersText
  isPublic
  attachments {
    ...AttachmentRow
  }
  members {
    isSecret
    character {
      ...CharacterName
    }
  }
}
    `;
export const FactionsAndSheetsFragmentDoc = gql`
    fragment FactionsAndSheets on Event {
  id
  factions {
    ...FactionForm
  }
  ...PublishSheets
}
    `;
export const SavedFactionsDocument = gql`
    query SavedFactions($eventId: ID!) {
  event(id: $eventId) {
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
 * __useSavedFactionsQuery__
 *
 * To run a query within a React component, call `useSavedFactionsQuery` and pass it any options that fit your needs.
 * When your component renders, `useSavedFactionsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSavedFactionsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useSavedFactionsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<SavedFactionsQuery, SavedFactionsQueryVariables> & ({ variables: SavedFactionsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SavedFactionsQuery, SavedFactionsQueryVariables>(SavedFactionsDocument, options);
      }
export function useSavedFactionsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SavedFactionsQuery, SavedFactionsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SavedFactionsQuery, SavedFactionsQueryVariables>(SavedFactionsDocument, options);
        }
// @ts-ignore
export function useSavedFactionsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SavedFactionsQuery, SavedFactionsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SavedFactionsQuery, SavedFactionsQueryVariables>;
export function useSavedFactionsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SavedFactionsQuery, SavedFactionsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SavedFactionsQuery | undefined, SavedFactionsQueryVariables>;
export function useSavedFactionsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SavedFactionsQuery, SavedFactionsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SavedFactionsQuery, SavedFactionsQueryVariables>(SavedFactionsDocument, options);
        }
export type SavedFactionsQueryHookResult = ReturnType<typeof useSavedFactionsQuery>;
export type SavedFactionsLazyQueryHookResult = ReturnType<typeof useSavedFactionsLazyQuery>;
export type SavedFactionsSuspenseQueryHookResult = ReturnType<typeof useSavedFactionsSuspenseQuery>;
export const CreateFactionDocument = gql`
    mutation CreateFaction($eventId: ID!, $input: CreateFactionInput!) {
  createFaction(eventId: $eventId, input: $input) {
    ...FactionForm
  }
}
    ${FactionFormFragmentDoc}
${AttachmentRowFragmentDoc}
${CharacterNameFragmentDoc}`;

/**
 * __useCreateFactionMutation__
 *
 * To run a mutation, you first call `useCreateFactionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateFactionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createFactionMutation, { data, loading, error }] = useCreateFactionMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateFactionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateFactionMutation, CreateFactionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateFactionMutation, CreateFactionMutationVariables>(CreateFactionDocument, options);
      }
export type CreateFactionMutationHookResult = ReturnType<typeof useCreateFactionMutation>;
export const UpdateFactionDocument = gql`
    mutation UpdateFaction($id: ID!, $input: UpdateFactionInput!) {
  updateFaction(id: $id, input: $input) {
    ...FactionForm
  }
}
    ${FactionFormFragmentDoc}
${AttachmentRowFragmentDoc}
${CharacterNameFragmentDoc}`;

/**
 * __useUpdateFactionMutation__
 *
 * To run a mutation, you first call `useUpdateFactionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateFactionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateFactionMutation, { data, loading, error }] = useUpdateFactionMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateFactionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateFactionMutation, UpdateFactionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateFactionMutation, UpdateFactionMutationVariables>(UpdateFactionDocument, options);
      }
export type UpdateFactionMutationHookResult = ReturnType<typeof useUpdateFactionMutation>;