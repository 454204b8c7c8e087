// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ParticipantsEventFragmentDoc } from '../participants.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type GetPlayersQueryVariables = Exact<{
  eventId: string;
}>;


export type GetPlayersQuery = { event: { __typename: 'Event', id: string, eventDate: string | null, timeZone: string, registrationMode: Types.RegistrationMode, offersPaused: boolean, visibility: Types.Visibility, tiers: Array<{ __typename: 'Tier', id: string, name: string, priceCents: number, heldSeats: number, quota: number | null }>, viewerCan: { __typename: 'EventAbilities', manageRegistrations: boolean, readHealth: boolean, manageMoney: boolean, export: boolean, inviteGuests: boolean } } | null };

export type AddParticipantsMutationVariables = Exact<{
  eventId: string;
  people: Array<Types.NewParticipantInput> | Types.NewParticipantInput;
  overflow?: Types.Overflow | null | undefined;
  invite: boolean;
}>;


export type AddParticipantsMutation = { addParticipants: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus }> };


export const GetPlayersDocument = gql`
    query GetPlayers($eventId: ID!) {
  event(id: $eventId) {
    ...ParticipantsEvent
  }
}
    ${ParticipantsEventFragmentDoc}`;

/**
 * __useGetPlayersQuery__
 *
 * To run a query within a React component, call `useGetPlayersQuery` and pass it any options that fit your needs.
 * When your component renders, `useGetPlayersQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useGetPlayersQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useGetPlayersQuery(baseOptions: ApolloReactHooks.QueryHookOptions<GetPlayersQuery, GetPlayersQueryVariables> & ({ variables: GetPlayersQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<GetPlayersQuery, GetPlayersQueryVariables>(GetPlayersDocument, options);
      }
export function useGetPlayersLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<GetPlayersQuery, GetPlayersQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<GetPlayersQuery, GetPlayersQueryVariables>(GetPlayersDocument, options);
        }
// @ts-ignore
export function useGetPlayersSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<GetPlayersQuery, GetPlayersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GetPlayersQuery, GetPlayersQueryVariables>;
export function useGetPlayersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GetPlayersQuery, GetPlayersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<GetPlayersQuery | undefined, GetPlayersQueryVariables>;
export function useGetPlayersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<GetPlayersQuery, GetPlayersQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<GetPlayersQuery, GetPlayersQueryVariables>(GetPlayersDocument, options);
        }
export type GetPlayersQueryHookResult = ReturnType<typeof useGetPlayersQuery>;
export type GetPlayersLazyQueryHookResult = ReturnType<typeof useGetPlayersLazyQuery>;
export type GetPlayersSuspenseQueryHookResult = ReturnType<typeof useGetPlayersSuspenseQuery>;
export const AddParticipantsDocument = gql`
    mutation AddParticipants($eventId: ID!, $people: [NewParticipantInput!]!, $overflow: Overflow, $invite: Boolean!) {
  addParticipants(
    eventId: $eventId
    people: $people
    overflow: $overflow
    invite: $invite
  ) {
    id
    status
  }
}
    `;

/**
 * __useAddParticipantsMutation__
 *
 * To run a mutation, you first call `useAddParticipantsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAddParticipantsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [addParticipantsMutation, { data, loading, error }] = useAddParticipantsMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      people: // value for 'people'
 *      overflow: // value for 'overflow'
 *      invite: // value for 'invite'
 *   },
 * });
 */
export function useAddParticipantsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AddParticipantsMutation, AddParticipantsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AddParticipantsMutation, AddParticipantsMutationVariables>(AddParticipantsDocument, options);
      }
export type AddParticipantsMutationHookResult = ReturnType<typeof useAddParticipantsMutation>;