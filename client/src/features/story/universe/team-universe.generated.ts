// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { UniverseTextsFragmentDoc } from './universe-texts.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TeamUniverseQueryVariables = Exact<{
  eventId: string;
}>;


export type TeamUniverseQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, universe: { __typename: 'Universe', version: number, isGenerated: boolean, id: string, context: string | null, atmosphere: string | null, worldbuilding: string | null, ambiance: string | null } } | null };

export type UniverseFormFragment = { __typename: 'Universe', version: number, isGenerated: boolean, id: string, context: string | null, atmosphere: string | null, worldbuilding: string | null, ambiance: string | null };

export type UpdateUniverseMutationVariables = Exact<{
  eventId: string;
  input: Types.UpdateUniverseInput;
}>;


export type UpdateUniverseMutation = { updateUniverse: { __typename: 'Universe', version: number, isGenerated: boolean, id: string, context: string | null, atmosphere: string | null, worldbuilding: string | null, ambiance: string | null } };

export const UniverseFormFragmentDoc = gql`
    fragment UniverseForm on Universe {
  version
  isGenerated
  ...UniverseTexts
}
    `;
export const TeamUniverseDocument = gql`
    query TeamUniverse($eventId: ID!) {
  event(id: $eventId) {
    id
    viewerCan {
      writeStory
    }
    universe {
      ...UniverseForm
    }
  }
}
    ${UniverseFormFragmentDoc}
${UniverseTextsFragmentDoc}`;

/**
 * __useTeamUniverseQuery__
 *
 * To run a query within a React component, call `useTeamUniverseQuery` and pass it any options that fit your needs.
 * When your component renders, `useTeamUniverseQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTeamUniverseQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useTeamUniverseQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TeamUniverseQuery, TeamUniverseQueryVariables> & ({ variables: TeamUniverseQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TeamUniverseQuery, TeamUniverseQueryVariables>(TeamUniverseDocument, options);
      }
export function useTeamUniverseLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TeamUniverseQuery, TeamUniverseQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TeamUniverseQuery, TeamUniverseQueryVariables>(TeamUniverseDocument, options);
        }
// @ts-ignore
export function useTeamUniverseSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TeamUniverseQuery, TeamUniverseQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamUniverseQuery, TeamUniverseQueryVariables>;
export function useTeamUniverseSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamUniverseQuery, TeamUniverseQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamUniverseQuery | undefined, TeamUniverseQueryVariables>;
export function useTeamUniverseSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamUniverseQuery, TeamUniverseQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TeamUniverseQuery, TeamUniverseQueryVariables>(TeamUniverseDocument, options);
        }
export type TeamUniverseQueryHookResult = ReturnType<typeof useTeamUniverseQuery>;
export type TeamUniverseLazyQueryHookResult = ReturnType<typeof useTeamUniverseLazyQuery>;
export type TeamUniverseSuspenseQueryHookResult = ReturnType<typeof useTeamUniverseSuspenseQuery>;
export const UpdateUniverseDocument = gql`
    mutation UpdateUniverse($eventId: ID!, $input: UpdateUniverseInput!) {
  updateUniverse(eventId: $eventId, input: $input) {
    ...UniverseForm
  }
}
    ${UniverseFormFragmentDoc}
${UniverseTextsFragmentDoc}`;

/**
 * __useUpdateUniverseMutation__
 *
 * To run a mutation, you first call `useUpdateUniverseMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateUniverseMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateUniverseMutation, { data, loading, error }] = useUpdateUniverseMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateUniverseMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateUniverseMutation, UpdateUniverseMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateUniverseMutation, UpdateUniverseMutationVariables>(UpdateUniverseDocument, options);
      }
export type UpdateUniverseMutationHookResult = ReturnType<typeof useUpdateUniverseMutation>;