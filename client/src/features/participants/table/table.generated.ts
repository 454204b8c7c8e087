// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { TeamValuesFragmentDoc, TeamColumnFragmentDoc } from '../team-columns/team-columns.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TableSetupQueryVariables = Exact<{
  eventId: string;
  asManager: boolean;
  withQuestions: boolean;
}>;


export type TableSetupQuery = { event: { __typename: 'Event', id: string, options?: Array<{ __typename: 'Option', id: string, name: string }>, teamColumns?: Array<{ __typename: 'TeamColumn', id: string, name: string, isRequirement: boolean }> | null, questions?: Array<{ __typename: 'Question', id: string, label: string, kind: Types.QuestionKind, isSensitive: boolean }> | null } | null };

export type TableSetupFragment = { __typename: 'Event', id: string, options?: Array<{ __typename: 'Option', id: string, name: string }>, teamColumns?: Array<{ __typename: 'TeamColumn', id: string, name: string, isRequirement: boolean }> | null, questions?: Array<{ __typename: 'Question', id: string, label: string, kind: Types.QuestionKind, isSensitive: boolean }> | null };

export type TableRowsQueryVariables = Exact<{
  eventId: string;
  withAddresses: boolean;
  withBalance: boolean;
  withProfile: boolean;
  withMissing: boolean;
  withOptions: boolean;
  withAnswers: boolean;
  withTeamValues: boolean;
}>;


export type TableRowsQuery = { event: { __typename: 'Event', id: string, revision: number, registrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, lotteryRank: number | null, createdAt: string, checkedInAt: string | null, isUnclaimed: boolean, isMinor: boolean, tier: { __typename: 'Tier', id: string, name: string } | null, user: { __typename: 'User', id: string, displayName: string, email?: string | null, lastName?: string | null, phone?: string | null, birthDate?: string | null }, guardianConsent?: { __typename: 'GuardianConsent', email: string | null } | null, balance?: { __typename: 'Balance', paidCents: number, dueCents: number } | null, missing?: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, options?: Array<{ __typename: 'ChosenOption', optionId: string, quantity: number }> | null, answers?: Array<{ __typename: 'Answer', questionId: string, text: string }> | null, teamValues?: Array<{ __typename: 'TeamValue', columnId: string, isTicked: boolean, text: string | null }> | null }> | null } | null };

export type RowFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, lotteryRank: number | null, createdAt: string, checkedInAt: string | null, isUnclaimed: boolean, isMinor: boolean, tier: { __typename: 'Tier', id: string, name: string } | null, user: { __typename: 'User', id: string, displayName: string, email?: string | null, lastName?: string | null, phone?: string | null, birthDate?: string | null }, guardianConsent?: { __typename: 'GuardianConsent', email: string | null } | null, balance?: { __typename: 'Balance', paidCents: number, dueCents: number } | null, missing?: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, options?: Array<{ __typename: 'ChosenOption', optionId: string, quantity: number }> | null, answers?: Array<{ __typename: 'Answer', questionId: string, text: string }> | null, teamValues?: Array<{ __typename: 'TeamValue', columnId: string, isTicked: boolean, text: string | null }> | null };

export type TickRequirementMutationVariables = Exact<{
  columnId: string;
  id: string;
  isTicked: boolean;
}>;


export type TickRequirementMutation = { setTeamValues: Array<{ __typename: 'Registration', id: string, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, event: { __typename: 'Event', id: string, revision: number } | null, teamValues: Array<{ __typename: 'TeamValue', columnId: string, isTicked: boolean, text: string | null }> | null }> };

export const TableSetupFragmentDoc = gql`
    fragment TableSetup on Event {
  id
  options @include(if: $asManager) {
    id
    name
  }
  teamColumns @include(if: $asManager) {
    ...TeamColumn
  }
  questions @include(if: $withQuestions) {
    id
    label
    kind
    isSensitive
  }
}
    `;
export const RowFragmentDoc = gql`
    fragment Row on Registration {
  id
  status
  pendingReason
  waitingPosition
  lotteryRank
  createdAt
  checkedInAt
  isUnclaimed
  isMinor
  tier {
    id
    name
  }
  user {
    id
    displayName
    email @include(if: $withAddresses)
    lastName @include(if: $withProfile)
    phone @include(if: $withProfile)
    birthDate @include(if: $withProfile)
  }
  guardianConsent @include(if: $withAddresses) {
    email
  }
  balance @include(if: $withBalance) {
    paidCents
    dueCents
  }
  missing @include(if: $withMissing) {
    kind
    label
  }
  options @include(if: $withOptions) {
    optionId
    quantity
  }
  answers @include(if: $withAnswers) {
    questionId
    text
  }
  teamValues @include(if: $withTeamValues) {
    columnId
    isTicked
    text
  }
}
    `;
export const TableSetupDocument = gql`
    query TableSetup($eventId: ID!, $asManager: Boolean!, $withQuestions: Boolean!) {
  event(id: $eventId) {
    ...TableSetup
  }
}
    ${TableSetupFragmentDoc}
${TeamColumnFragmentDoc}`;

/**
 * __useTableSetupQuery__
 *
 * To run a query within a React component, call `useTableSetupQuery` and pass it any options that fit your needs.
 * When your component renders, `useTableSetupQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTableSetupQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      asManager: // value for 'asManager'
 *      withQuestions: // value for 'withQuestions'
 *   },
 * });
 */
export function useTableSetupQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TableSetupQuery, TableSetupQueryVariables> & ({ variables: TableSetupQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TableSetupQuery, TableSetupQueryVariables>(TableSetupDocument, options);
      }
export function useTableSetupLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TableSetupQuery, TableSetupQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TableSetupQuery, TableSetupQueryVariables>(TableSetupDocument, options);
        }
// @ts-ignore
export function useTableSetupSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TableSetupQuery, TableSetupQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TableSetupQuery, TableSetupQueryVariables>;
export function useTableSetupSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TableSetupQuery, TableSetupQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TableSetupQuery | undefined, TableSetupQueryVariables>;
export function useTableSetupSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TableSetupQuery, TableSetupQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TableSetupQuery, TableSetupQueryVariables>(TableSetupDocument, options);
        }
export type TableSetupQueryHookResult = ReturnType<typeof useTableSetupQuery>;
export type TableSetupLazyQueryHookResult = ReturnType<typeof useTableSetupLazyQuery>;
export type TableSetupSuspenseQueryHookResult = ReturnType<typeof useTableSetupSuspenseQuery>;
export const TableRowsDocument = gql`
    query TableRows($eventId: ID!, $withAddresses: Boolean!, $withBalance: Boolean!, $withProfile: Boolean!, $withMissing: Boolean!, $withOptions: Boolean!, $withAnswers: Boolean!, $withTeamValues: Boolean!) {
  event(id: $eventId) {
    id
    revision
    registrations {
      ...Row
    }
  }
}
    ${RowFragmentDoc}`;

/**
 * __useTableRowsQuery__
 *
 * To run a query within a React component, call `useTableRowsQuery` and pass it any options that fit your needs.
 * When your component renders, `useTableRowsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTableRowsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      withAddresses: // value for 'withAddresses'
 *      withBalance: // value for 'withBalance'
 *      withProfile: // value for 'withProfile'
 *      withMissing: // value for 'withMissing'
 *      withOptions: // value for 'withOptions'
 *      withAnswers: // value for 'withAnswers'
 *      withTeamValues: // value for 'withTeamValues'
 *   },
 * });
 */
export function useTableRowsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TableRowsQuery, TableRowsQueryVariables> & ({ variables: TableRowsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TableRowsQuery, TableRowsQueryVariables>(TableRowsDocument, options);
      }
export function useTableRowsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TableRowsQuery, TableRowsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TableRowsQuery, TableRowsQueryVariables>(TableRowsDocument, options);
        }
// @ts-ignore
export function useTableRowsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TableRowsQuery, TableRowsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TableRowsQuery, TableRowsQueryVariables>;
export function useTableRowsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TableRowsQuery, TableRowsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TableRowsQuery | undefined, TableRowsQueryVariables>;
export function useTableRowsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TableRowsQuery, TableRowsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TableRowsQuery, TableRowsQueryVariables>(TableRowsDocument, options);
        }
export type TableRowsQueryHookResult = ReturnType<typeof useTableRowsQuery>;
export type TableRowsLazyQueryHookResult = ReturnType<typeof useTableRowsLazyQuery>;
export type TableRowsSuspenseQueryHookResult = ReturnType<typeof useTableRowsSuspenseQuery>;
export const TickRequirementDocument = gql`
    mutation TickRequirement($columnId: ID!, $id: ID!, $isTicked: Boolean!) {
  setTeamValues(columnId: $columnId, ids: [$id], isTicked: $isTicked) {
    ...TeamValues
    missing {
      kind
      label
    }
    event {
      id
      revision
    }
  }
}
    ${TeamValuesFragmentDoc}`;

/**
 * __useTickRequirementMutation__
 *
 * To run a mutation, you first call `useTickRequirementMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useTickRequirementMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [tickRequirementMutation, { data, loading, error }] = useTickRequirementMutation({
 *   variables: {
 *      columnId: // value for 'columnId'
 *      id: // value for 'id'
 *      isTicked: // value for 'isTicked'
 *   },
 * });
 */
export function useTickRequirementMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<TickRequirementMutation, TickRequirementMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<TickRequirementMutation, TickRequirementMutationVariables>(TickRequirementDocument, options);
      }
export type TickRequirementMutationHookResult = ReturnType<typeof useTickRequirementMutation>;