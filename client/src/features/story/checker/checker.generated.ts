// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type StoryFindingsQueryVariables = Exact<{
  eventId: string;
}>;


export type StoryFindingsQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean } } | null, storyFindings: Array<{ __typename: 'StoryFinding', key: string, kind: Types.FindingKind, message: string, path: string, isDismissed: boolean, isKindDismissed: boolean, isRepairable: boolean }> };

export type FindingFragment = { __typename: 'StoryFinding', key: string, kind: Types.FindingKind, message: string, path: string, isDismissed: boolean, isKindDismissed: boolean, isRepairable: boolean };

export type DismissFindingMutationVariables = Exact<{
  eventId: string;
  key: string;
  isDismissed: boolean;
}>;


export type DismissFindingMutation = { dismissFinding: Array<{ __typename: 'StoryFinding', key: string, kind: Types.FindingKind, message: string, path: string, isDismissed: boolean, isKindDismissed: boolean, isRepairable: boolean }> };

export const FindingFragmentDoc = gql`
    fragment Finding on StoryFinding {
  key
  kind
  message
  path
  isDismissed
  isKindDismissed
  isRepairable
}
    `;
export const StoryFindingsDocument = gql`
    query StoryFindings($eventId: ID!) {
  event(id: $eventId) {
    id
    viewerCan {
      writeStory
    }
  }
  storyFindings(eventId: $eventId) {
    ...Finding
  }
}
    ${FindingFragmentDoc}`;

/**
 * __useStoryFindingsQuery__
 *
 * To run a query within a React component, call `useStoryFindingsQuery` and pass it any options that fit your needs.
 * When your component renders, `useStoryFindingsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useStoryFindingsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useStoryFindingsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<StoryFindingsQuery, StoryFindingsQueryVariables> & ({ variables: StoryFindingsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<StoryFindingsQuery, StoryFindingsQueryVariables>(StoryFindingsDocument, options);
      }
export function useStoryFindingsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<StoryFindingsQuery, StoryFindingsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<StoryFindingsQuery, StoryFindingsQueryVariables>(StoryFindingsDocument, options);
        }
// @ts-ignore
export function useStoryFindingsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<StoryFindingsQuery, StoryFindingsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StoryFindingsQuery, StoryFindingsQueryVariables>;
export function useStoryFindingsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StoryFindingsQuery, StoryFindingsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<StoryFindingsQuery | undefined, StoryFindingsQueryVariables>;
export function useStoryFindingsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<StoryFindingsQuery, StoryFindingsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<StoryFindingsQuery, StoryFindingsQueryVariables>(StoryFindingsDocument, options);
        }
export type StoryFindingsQueryHookResult = ReturnType<typeof useStoryFindingsQuery>;
export type StoryFindingsLazyQueryHookResult = ReturnType<typeof useStoryFindingsLazyQuery>;
export type StoryFindingsSuspenseQueryHookResult = ReturnType<typeof useStoryFindingsSuspenseQuery>;
export const DismissFindingDocument = gql`
    mutation DismissFinding($eventId: ID!, $key: String!, $isDismissed: Boolean!) {
  dismissFinding(eventId: $eventId, key: $key, isDismissed: $isDismissed) {
    ...Finding
  }
}
    ${FindingFragmentDoc}`;

/**
 * __useDismissFindingMutation__
 *
 * To run a mutation, you first call `useDismissFindingMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDismissFindingMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [dismissFindingMutation, { data, loading, error }] = useDismissFindingMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      key: // value for 'key'
 *      isDismissed: // value for 'isDismissed'
 *   },
 * });
 */
export function useDismissFindingMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DismissFindingMutation, DismissFindingMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DismissFindingMutation, DismissFindingMutationVariables>(DismissFindingDocument, options);
      }
export type DismissFindingMutationHookResult = ReturnType<typeof useDismissFindingMutation>;