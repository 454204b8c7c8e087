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
export type CheckInDeskQueryVariables = Exact<{
  eventId: string;
}>;


export type CheckInDeskQuery = { event: { __typename: 'Event', id: string, timeZone: string, registrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, isMinor: boolean, checkedInAt: string | null, user: { __typename: 'User', id: string, displayName: string }, tier: { __typename: 'Tier', id: string, name: string } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, checkedInBy: { __typename: 'User', id: string, displayName: string } | null }> | null } | null };

export type CheckInMutationVariables = Exact<{
  eventId: string;
  registrationId: string;
  at?: string | null | undefined;
}>;


export type CheckInMutation = { checkIn: { __typename: 'CheckInOutcome', wasAlreadyIn: boolean, registration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, isMinor: boolean, checkedInAt: string | null, user: { __typename: 'User', id: string, displayName: string }, tier: { __typename: 'Tier', id: string, name: string } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, checkedInBy: { __typename: 'User', id: string, displayName: string } | null } } };

export type UndoCheckInMutationVariables = Exact<{
  registrationId: string;
}>;


export type UndoCheckInMutation = { undoCheckIn: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, isMinor: boolean, checkedInAt: string | null, user: { __typename: 'User', id: string, displayName: string }, tier: { __typename: 'Tier', id: string, name: string } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, checkedInBy: { __typename: 'User', id: string, displayName: string } | null } };

export type ArrivalFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, isMinor: boolean, checkedInAt: string | null, user: { __typename: 'User', id: string, displayName: string }, tier: { __typename: 'Tier', id: string, name: string } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, checkedInBy: { __typename: 'User', id: string, displayName: string } | null };

export const ArrivalFragmentDoc = gql`
    fragment Arrival on Registration {
  id
  status
  pendingReason
  waitingPosition
  isMinor
  user {
    id
    displayName
  }
  tier {
    id
    name
  }
  missing {
    kind
    label
  }
  checkedInAt
  checkedInBy {
    id
    displayName
  }
}
    `;
export const CheckInDeskDocument = gql`
    query CheckInDesk($eventId: ID!) {
  event(id: $eventId) {
    id
    timeZone
    registrations {
      ...Arrival
    }
  }
}
    ${ArrivalFragmentDoc}`;

/**
 * __useCheckInDeskQuery__
 *
 * To run a query within a React component, call `useCheckInDeskQuery` and pass it any options that fit your needs.
 * When your component renders, `useCheckInDeskQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCheckInDeskQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useCheckInDeskQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CheckInDeskQuery, CheckInDeskQueryVariables> & ({ variables: CheckInDeskQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CheckInDeskQuery, CheckInDeskQueryVariables>(CheckInDeskDocument, options);
      }
export function useCheckInDeskLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CheckInDeskQuery, CheckInDeskQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CheckInDeskQuery, CheckInDeskQueryVariables>(CheckInDeskDocument, options);
        }
// @ts-ignore
export function useCheckInDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CheckInDeskQuery, CheckInDeskQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CheckInDeskQuery, CheckInDeskQueryVariables>;
export function useCheckInDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CheckInDeskQuery, CheckInDeskQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CheckInDeskQuery | undefined, CheckInDeskQueryVariables>;
export function useCheckInDeskSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CheckInDeskQuery, CheckInDeskQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CheckInDeskQuery, CheckInDeskQueryVariables>(CheckInDeskDocument, options);
        }
export type CheckInDeskQueryHookResult = ReturnType<typeof useCheckInDeskQuery>;
export type CheckInDeskLazyQueryHookResult = ReturnType<typeof useCheckInDeskLazyQuery>;
export type CheckInDeskSuspenseQueryHookResult = ReturnType<typeof useCheckInDeskSuspenseQuery>;
export const CheckInDocument = gql`
    mutation CheckIn($eventId: ID!, $registrationId: ID!, $at: DateTime) {
  checkIn(eventId: $eventId, registrationId: $registrationId, at: $at) {
    wasAlreadyIn
    registration {
      ...Arrival
    }
  }
}
    ${ArrivalFragmentDoc}`;

/**
 * __useCheckInMutation__
 *
 * To run a mutation, you first call `useCheckInMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCheckInMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [checkInMutation, { data, loading, error }] = useCheckInMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      registrationId: // value for 'registrationId'
 *      at: // value for 'at'
 *   },
 * });
 */
export function useCheckInMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CheckInMutation, CheckInMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CheckInMutation, CheckInMutationVariables>(CheckInDocument, options);
      }
export type CheckInMutationHookResult = ReturnType<typeof useCheckInMutation>;
export const UndoCheckInDocument = gql`
    mutation UndoCheckIn($registrationId: ID!) {
  undoCheckIn(registrationId: $registrationId) {
    ...Arrival
  }
}
    ${ArrivalFragmentDoc}`;

/**
 * __useUndoCheckInMutation__
 *
 * To run a mutation, you first call `useUndoCheckInMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUndoCheckInMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [undoCheckInMutation, { data, loading, error }] = useUndoCheckInMutation({
 *   variables: {
 *      registrationId: // value for 'registrationId'
 *   },
 * });
 */
export function useUndoCheckInMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UndoCheckInMutation, UndoCheckInMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UndoCheckInMutation, UndoCheckInMutationVariables>(UndoCheckInDocument, options);
      }
export type UndoCheckInMutationHookResult = ReturnType<typeof useUndoCheckInMutation>;