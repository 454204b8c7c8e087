// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { IntrigueCardFragmentDoc } from './intrigue-card.generated';
import { CharacterNameFragmentDoc } from './intrigue-dialogs.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type IntrigueScreenQueryVariables = Exact<{
  id: string;
}>;


export type IntrigueScreenQuery = { intrigue: { __typename: 'Intrigue', id: string, version: number, isGenerated: boolean, title: string, importance: Types.Importance, description: string | null, phases: Array<string>, resolution: string | null, event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string }> }, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> } };

export type IntriguePageFragment = { __typename: 'Intrigue', id: string, version: number, isGenerated: boolean, title: string, importance: Types.Importance, description: string | null, phases: Array<string>, resolution: string | null, event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string }> }, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> };

export type UpdateIntrigueMutationVariables = Exact<{
  id: string;
  input: Types.UpdateIntrigueInput;
}>;


export type UpdateIntrigueMutation = { updateIntrigue: { __typename: 'Intrigue', id: string, version: number, isGenerated: boolean, title: string, importance: Types.Importance, description: string | null, phases: Array<string>, resolution: string | null, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> } };

export const IntriguePageFragmentDoc = gql`
    fragment IntriguePage on Intrigue {
  ...IntrigueCard
  event {
    id
    viewerCan {
      writeStory
    }
    characters {
      ...CharacterName
    }
  }
}
    `;
export const IntrigueScreenDocument = gql`
    query IntrigueScreen($id: ID!) {
  intrigue(id: $id) {
    ...IntriguePage
  }
}
    ${IntriguePageFragmentDoc}
${IntrigueCardFragmentDoc}
${CharacterNameFragmentDoc}`;

/**
 * __useIntrigueScreenQuery__
 *
 * To run a query within a React component, call `useIntrigueScreenQuery` and pass it any options that fit your needs.
 * When your component renders, `useIntrigueScreenQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useIntrigueScreenQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useIntrigueScreenQuery(baseOptions: ApolloReactHooks.QueryHookOptions<IntrigueScreenQuery, IntrigueScreenQueryVariables> & ({ variables: IntrigueScreenQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<IntrigueScreenQuery, IntrigueScreenQueryVariables>(IntrigueScreenDocument, options);
      }
export function useIntrigueScreenLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<IntrigueScreenQuery, IntrigueScreenQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<IntrigueScreenQuery, IntrigueScreenQueryVariables>(IntrigueScreenDocument, options);
        }
// @ts-ignore
export function useIntrigueScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<IntrigueScreenQuery, IntrigueScreenQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<IntrigueScreenQuery, IntrigueScreenQueryVariables>;
export function useIntrigueScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<IntrigueScreenQuery, IntrigueScreenQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<IntrigueScreenQuery | undefined, IntrigueScreenQueryVariables>;
export function useIntrigueScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<IntrigueScreenQuery, IntrigueScreenQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<IntrigueScreenQuery, IntrigueScreenQueryVariables>(IntrigueScreenDocument, options);
        }
export type IntrigueScreenQueryHookResult = ReturnType<typeof useIntrigueScreenQuery>;
export type IntrigueScreenLazyQueryHookResult = ReturnType<typeof useIntrigueScreenLazyQuery>;
export type IntrigueScreenSuspenseQueryHookResult = ReturnType<typeof useIntrigueScreenSuspenseQuery>;
export const UpdateIntrigueDocument = gql`
    mutation UpdateIntrigue($id: ID!, $input: UpdateIntrigueInput!) {
  updateIntrigue(id: $id, input: $input) {
    ...IntrigueCard
  }
}
    ${IntrigueCardFragmentDoc}`;

/**
 * __useUpdateIntrigueMutation__
 *
 * To run a mutation, you first call `useUpdateIntrigueMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateIntrigueMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateIntrigueMutation, { data, loading, error }] = useUpdateIntrigueMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateIntrigueMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateIntrigueMutation, UpdateIntrigueMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateIntrigueMutation, UpdateIntrigueMutationVariables>(UpdateIntrigueDocument, options);
      }
export type UpdateIntrigueMutationHookResult = ReturnType<typeof useUpdateIntrigueMutation>;