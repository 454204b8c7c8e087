// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EnrichmentQueryVariables = Exact<{
  eventId: string;
  withMessages: boolean;
}>;


export type EnrichmentQuery = { event: { __typename: 'Event', id: string, timeZone: string, messageTemplates?: Array<{ __typename: 'MessageTemplate', id: string }> | null, reminders?: Array<{ __typename: 'Reminder', id: string }> | null, characters: Array<{ __typename: 'Character', id: string }>, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, phases: Array<{ __typename: 'GamePhase', id: string }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', isEnriched: boolean | null, enrichmentScore: number | null, lastGeneratedAt: string | null, generatedCharacterCount: number | null } } | null };

export type EnrichmentFiguresQueryVariables = Exact<{
  eventId: string;
}>;


export type EnrichmentFiguresQuery = { event: { __typename: 'Event', id: string, timeZone: string, characters: Array<{ __typename: 'Character', id: string }>, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, phases: Array<{ __typename: 'GamePhase', id: string }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', isEnriched: boolean | null, enrichmentScore: number | null, lastGeneratedAt: string | null, generatedCharacterCount: number | null } } | null };

export type EnrichmentFragment = { __typename: 'Event', id: string, timeZone: string, characters: Array<{ __typename: 'Character', id: string }>, intrigues: Array<{ __typename: 'Intrigue', id: string }> | null, phases: Array<{ __typename: 'GamePhase', id: string }> | null, ultimateAIContent: { __typename: 'UltimateAIContent', isEnriched: boolean | null, enrichmentScore: number | null, lastGeneratedAt: string | null, generatedCharacterCount: number | null } };

export const EnrichmentFragmentDoc = gql`
    fragment Enrichment on Event {
  id
  timeZone
  characters {
    id
  }
  intrigues {
    id
  }
  phases {
    id
  }
  ultimateAIContent {
    isEnriched
    enrichmentScore
    lastGeneratedAt
    generatedCharacterCount
  }
}
    `;
export const EnrichmentDocument = gql`
    query Enrichment($eventId: ID!, $withMessages: Boolean!) {
  event(id: $eventId) {
    ...Enrichment
    messageTemplates @include(if: $withMessages) {
      id
    }
    reminders @include(if: $withMessages) {
      id
    }
  }
}
    ${EnrichmentFragmentDoc}`;

/**
 * __useEnrichmentQuery__
 *
 * To run a query within a React component, call `useEnrichmentQuery` and pass it any options that fit your needs.
 * When your component renders, `useEnrichmentQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEnrichmentQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      withMessages: // value for 'withMessages'
 *   },
 * });
 */
export function useEnrichmentQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EnrichmentQuery, EnrichmentQueryVariables> & ({ variables: EnrichmentQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EnrichmentQuery, EnrichmentQueryVariables>(EnrichmentDocument, options);
      }
export function useEnrichmentLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EnrichmentQuery, EnrichmentQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EnrichmentQuery, EnrichmentQueryVariables>(EnrichmentDocument, options);
        }
// @ts-ignore
export function useEnrichmentSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EnrichmentQuery, EnrichmentQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EnrichmentQuery, EnrichmentQueryVariables>;
export function useEnrichmentSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EnrichmentQuery, EnrichmentQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EnrichmentQuery | undefined, EnrichmentQueryVariables>;
export function useEnrichmentSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EnrichmentQuery, EnrichmentQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EnrichmentQuery, EnrichmentQueryVariables>(EnrichmentDocument, options);
        }
export type EnrichmentQueryHookResult = ReturnType<typeof useEnrichmentQuery>;
export type EnrichmentLazyQueryHookResult = ReturnType<typeof useEnrichmentLazyQuery>;
export type EnrichmentSuspenseQueryHookResult = ReturnType<typeof useEnrichmentSuspenseQuery>;
export const EnrichmentFiguresDocument = gql`
    query EnrichmentFigures($eventId: ID!) {
  event(id: $eventId) {
    ...Enrichment
  }
}
    ${EnrichmentFragmentDoc}`;

/**
 * __useEnrichmentFiguresQuery__
 *
 * To run a query within a React component, call `useEnrichmentFiguresQuery` and pass it any options that fit your needs.
 * When your component renders, `useEnrichmentFiguresQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEnrichmentFiguresQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useEnrichmentFiguresQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EnrichmentFiguresQuery, EnrichmentFiguresQueryVariables> & ({ variables: EnrichmentFiguresQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EnrichmentFiguresQuery, EnrichmentFiguresQueryVariables>(EnrichmentFiguresDocument, options);
      }
export function useEnrichmentFiguresLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EnrichmentFiguresQuery, EnrichmentFiguresQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EnrichmentFiguresQuery, EnrichmentFiguresQueryVariables>(EnrichmentFiguresDocument, options);
        }
// @ts-ignore
export function useEnrichmentFiguresSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EnrichmentFiguresQuery, EnrichmentFiguresQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EnrichmentFiguresQuery, EnrichmentFiguresQueryVariables>;
export function useEnrichmentFiguresSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EnrichmentFiguresQuery, EnrichmentFiguresQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EnrichmentFiguresQuery | undefined, EnrichmentFiguresQueryVariables>;
export function useEnrichmentFiguresSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EnrichmentFiguresQuery, EnrichmentFiguresQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EnrichmentFiguresQuery, EnrichmentFiguresQueryVariables>(EnrichmentFiguresDocument, options);
        }
export type EnrichmentFiguresQueryHookResult = ReturnType<typeof useEnrichmentFiguresQuery>;
export type EnrichmentFiguresLazyQueryHookResult = ReturnType<typeof useEnrichmentFiguresLazyQuery>;
export type EnrichmentFiguresSuspenseQueryHookResult = ReturnType<typeof useEnrichmentFiguresSuspenseQuery>;