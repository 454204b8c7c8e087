// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { SheetReleasesFragmentDoc } from './sheet-releases.generated';
import { WhoIsWhoSwitchFragmentDoc } from './who-is-who-switch.generated';
import { CastingFragmentDoc, CharacterPlayerFragmentDoc } from './character-player.generated';
import { SheetStateFragmentDoc } from './publish-sheets.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type SheetDeskQueryVariables = Exact<{
  eventId: string;
}>;


export type SheetDeskQuery = { event: { __typename: 'Event', id: string, timeZone: string, isWhoIsWhoOpen: boolean, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, readAt: string | null, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, isRead: boolean, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, sheetReleases: Array<{ __typename: 'SheetRelease', id: string, at: string, stage: Types.SheetStage, characters: Array<{ __typename: 'Character', id: string, name: string }> | null }> | null } | null };

export type DeskFragment = { __typename: 'Event', id: string, timeZone: string, isWhoIsWhoOpen: boolean, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, readAt: string | null, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, isRead: boolean, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, sheetReleases: Array<{ __typename: 'SheetRelease', id: string, at: string, stage: Types.SheetStage, characters: Array<{ __typename: 'Character', id: string, name: string }> | null }> | null };

export type SheetRowFragment = { __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, readAt: string | null, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, isRead: boolean, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export type ReleasedSheetsFragment = { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, readAt: string | null, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, isRead: boolean, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, myRegistration: { __typename: 'Registration', id: string, sheets: Array<{ __typename: 'Sheet', id: string }> | null } | null };

export type WithdrawSheetsMutationVariables = Exact<{
  eventId: string;
  characterIds: Array<string> | string;
}>;


export type WithdrawSheetsMutation = { withdrawSheets: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, readAt: string | null, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, isRead: boolean, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, myRegistration: { __typename: 'Registration', id: string, sheets: Array<{ __typename: 'Sheet', id: string }> | null } | null } };

export const SheetRowFragmentDoc = gql`
    fragment SheetRow on Character {
  ...CharacterPlayer
  ...SheetState
  assignments {
    id
    readAt
    sheet {
      id
      isRead
    }
  }
}
    `;
export const DeskFragmentDoc = gql`
    fragment Desk on Event {
  id
  timeZone
  viewerCan {
    writeStory
  }
  characters {
    ...SheetRow
  }
  ...SheetReleases
  ...WhoIsWhoSwitch
}
    `;
export const ReleasedSheetsFragmentDoc = gql`
    fragment ReleasedSheets on Event {
  id
  characters {
    ...SheetRow
  }
  myRegistration {
    id
    sheets {
      id
    }
  }
}
    `;
export const SheetDeskDocument = gql`
    query SheetDesk($eventId: ID!) {
  event(id: $eventId) {
    ...Desk
  }
}
    ${DeskFragmentDoc}
${SheetRowFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${SheetStateFragmentDoc}
${SheetReleasesFragmentDoc}
${WhoIsWhoSwitchFragmentDoc}`;

/**
 * __useSheetDeskQuery__
 *
 * To run a query within a React component, call `useSheetDeskQuery` and pass it any options that fit your needs.
 * When your component renders, `useSheetDeskQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSheetDeskQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useSheetDeskQuery(baseOptions: ApolloReactHooks.QueryHookOptions<SheetDeskQuery, SheetDeskQueryVariables> & ({ variables: SheetDeskQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SheetDeskQuery, SheetDeskQueryVariables>(SheetDeskDocument, options);
      }
export function useSheetDeskLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SheetDeskQuery, SheetDeskQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SheetDeskQuery, SheetDeskQueryVariables>(SheetDeskDocument, options);
        }
// @ts-ignore
export function useSheetDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SheetDeskQuery, SheetDeskQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SheetDeskQuery, SheetDeskQueryVariables>;
export function useSheetDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SheetDeskQuery, SheetDeskQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SheetDeskQuery | undefined, SheetDeskQueryVariables>;
export function useSheetDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SheetDeskQuery, SheetDeskQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SheetDeskQuery, SheetDeskQueryVariables>(SheetDeskDocument, options);
        }
export type SheetDeskQueryHookResult = ReturnType<typeof useSheetDeskQuery>;
export type SheetDeskLazyQueryHookResult = ReturnType<typeof useSheetDeskLazyQuery>;
export type SheetDeskSuspenseQueryHookResult = ReturnType<typeof useSheetDeskSuspenseQuery>;
export const WithdrawSheetsDocument = gql`
    mutation WithdrawSheets($eventId: ID!, $characterIds: [ID!]!) {
  withdrawSheets(eventId: $eventId, characterIds: $characterIds) {
    ...ReleasedSheets
  }
}
    ${ReleasedSheetsFragmentDoc}
${SheetRowFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useWithdrawSheetsMutation__
 *
 * To run a mutation, you first call `useWithdrawSheetsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useWithdrawSheetsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [withdrawSheetsMutation, { data, loading, error }] = useWithdrawSheetsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      characterIds: // value for 'characterIds'
 *   },
 * });
 */
export function useWithdrawSheetsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<WithdrawSheetsMutation, WithdrawSheetsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<WithdrawSheetsMutation, WithdrawSheetsMutationVariables>(WithdrawSheetsDocument, options);
      }
export type WithdrawSheetsMutationHookResult = ReturnType<typeof useWithdrawSheetsMutation>;