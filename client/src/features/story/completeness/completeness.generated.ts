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
export type CompletenessQueryVariables = Exact<{
  eventId: string;
}>;


export type CompletenessQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean, readMessages: boolean, sendMessages: boolean }, ultimateAIContent: { __typename: 'UltimateAIContent', isEnriched: boolean | null, enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } } | null };

export type CompletenessFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean, readMessages: boolean, sendMessages: boolean }, ultimateAIContent: { __typename: 'UltimateAIContent', isEnriched: boolean | null, enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } };

export type CompletenessFiguresFragment = { __typename: 'Event', id: string, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } };

export const CompletenessFiguresFragmentDoc = gql`
    fragment CompletenessFigures on Event {
  id
  ultimateAIContent {
    enrichmentScore
    completeness {
      overall
      characterDepth
      scenarioComplexity
      coherence
      diversity
      quality
      sections {
        section
        percent
        missing
      }
      suggestions {
        section
        priority
      }
    }
  }
}
    `;
export const CompletenessFragmentDoc = gql`
    fragment Completeness on Event {
  id
  viewerCan {
    writeStory
    readMessages
    sendMessages
  }
  ultimateAIContent {
    isEnriched
  }
  ...CompletenessFigures
}
    `;
export const CompletenessDocument = gql`
    query Completeness($eventId: ID!) {
  event(id: $eventId) {
    ...Completeness
  }
}
    ${CompletenessFragmentDoc}
${CompletenessFiguresFragmentDoc}`;

/**
 * __useCompletenessQuery__
 *
 * To run a query within a React component, call `useCompletenessQuery` and pass it any options that fit your needs.
 * When your component renders, `useCompletenessQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCompletenessQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useCompletenessQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CompletenessQuery, CompletenessQueryVariables> & ({ variables: CompletenessQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CompletenessQuery, CompletenessQueryVariables>(CompletenessDocument, options);
      }
export function useCompletenessLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CompletenessQuery, CompletenessQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CompletenessQuery, CompletenessQueryVariables>(CompletenessDocument, options);
        }
// @ts-ignore
export function useCompletenessSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CompletenessQuery, CompletenessQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CompletenessQuery, CompletenessQueryVariables>;
export function useCompletenessSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CompletenessQuery, CompletenessQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CompletenessQuery | undefined, CompletenessQueryVariables>;
export function useCompletenessSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CompletenessQuery, CompletenessQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CompletenessQuery, CompletenessQueryVariables>(CompletenessDocument, options);
        }
export type CompletenessQueryHookResult = ReturnType<typeof useCompletenessQuery>;
export type CompletenessLazyQueryHookResult = ReturnType<typeof useCompletenessLazyQuery>;
export type CompletenessSuspenseQueryHookResult = ReturnType<typeof useCompletenessSuspenseQuery>;