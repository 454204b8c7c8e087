// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type AskContextQueryVariables = Exact<{
  eventId: string;
}>;


export type AskContextQuery = { aiEngine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, myAiCredits: { __typename: 'AiCredits', remaining: number }, event: { __typename: 'Event', id: string, title: string, description: string | null, theme: string | null, maxParticipants: number, ultimateAIContent: { __typename: 'UltimateAIContent', isEnriched: boolean | null, enrichmentScore: number | null, missingCharacterCount: number | null } } | null };

export type EngineFragment = { __typename: 'AiEngine', provider: Types.AiProvider, label: string };

export type AskedEventFragment = { __typename: 'Event', id: string, title: string, description: string | null, theme: string | null, maxParticipants: number, ultimateAIContent: { __typename: 'UltimateAIContent', isEnriched: boolean | null, enrichmentScore: number | null, missingCharacterCount: number | null } };

export type ProposalQuoteQueryVariables = Exact<{
  eventId: string;
  input: Types.ProposeInput;
}>;


export type ProposalQuoteQuery = { proposalQuote: { __typename: 'ProposalQuote', credits: number, characterCount: number } };

export type ProposeMutationVariables = Exact<{
  eventId: string;
  input: Types.ProposeInput;
}>;


export type ProposeMutation = { propose: { __typename: 'Proposal', id: string } };

export const EngineFragmentDoc = gql`
    fragment Engine on AiEngine {
  provider
  label
}
    `;
export const AskedEventFragmentDoc = gql`
    fragment AskedEvent on Event {
  id
  title
  description
  theme
  maxParticipants
  ultimateAIContent {
    isEnriched
    enrichmentScore
    missingCharacterCount
  }
}
    `;
export const AskContextDocument = gql`
    query AskContext($eventId: ID!) {
  aiEngine {
    ...Engine
  }
  myAiCredits {
    remaining
  }
  event(id: $eventId) {
    ...AskedEvent
  }
}
    ${EngineFragmentDoc}
${AskedEventFragmentDoc}`;

/**
 * __useAskContextQuery__
 *
 * To run a query within a React component, call `useAskContextQuery` and pass it any options that fit your needs.
 * When your component renders, `useAskContextQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAskContextQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useAskContextQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AskContextQuery, AskContextQueryVariables> & ({ variables: AskContextQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AskContextQuery, AskContextQueryVariables>(AskContextDocument, options);
      }
export function useAskContextLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AskContextQuery, AskContextQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AskContextQuery, AskContextQueryVariables>(AskContextDocument, options);
        }
// @ts-ignore
export function useAskContextSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AskContextQuery, AskContextQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AskContextQuery, AskContextQueryVariables>;
export function useAskContextSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AskContextQuery, AskContextQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AskContextQuery | undefined, AskContextQueryVariables>;
export function useAskContextSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AskContextQuery, AskContextQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AskContextQuery, AskContextQueryVariables>(AskContextDocument, options);
        }
export type AskContextQueryHookResult = ReturnType<typeof useAskContextQuery>;
export type AskContextLazyQueryHookResult = ReturnType<typeof useAskContextLazyQuery>;
export type AskContextSuspenseQueryHookResult = ReturnType<typeof useAskContextSuspenseQuery>;
export const ProposalQuoteDocument = gql`
    query ProposalQuote($eventId: ID!, $input: ProposeInput!) {
  proposalQuote(eventId: $eventId, input: $input) {
    credits
    characterCount
  }
}
    `;

/**
 * __useProposalQuoteQuery__
 *
 * To run a query within a React component, call `useProposalQuoteQuery` and pass it any options that fit your needs.
 * When your component renders, `useProposalQuoteQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useProposalQuoteQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useProposalQuoteQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ProposalQuoteQuery, ProposalQuoteQueryVariables> & ({ variables: ProposalQuoteQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ProposalQuoteQuery, ProposalQuoteQueryVariables>(ProposalQuoteDocument, options);
      }
export function useProposalQuoteLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ProposalQuoteQuery, ProposalQuoteQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ProposalQuoteQuery, ProposalQuoteQueryVariables>(ProposalQuoteDocument, options);
        }
// @ts-ignore
export function useProposalQuoteSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ProposalQuoteQuery, ProposalQuoteQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ProposalQuoteQuery, ProposalQuoteQueryVariables>;
export function useProposalQuoteSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ProposalQuoteQuery, ProposalQuoteQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ProposalQuoteQuery | undefined, ProposalQuoteQueryVariables>;
export function useProposalQuoteSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ProposalQuoteQuery, ProposalQuoteQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ProposalQuoteQuery, ProposalQuoteQueryVariables>(ProposalQuoteDocument, options);
        }
export type ProposalQuoteQueryHookResult = ReturnType<typeof useProposalQuoteQuery>;
export type ProposalQuoteLazyQueryHookResult = ReturnType<typeof useProposalQuoteLazyQuery>;
export type ProposalQuoteSuspenseQueryHookResult = ReturnType<typeof useProposalQuoteSuspenseQuery>;
export const ProposeDocument = gql`
    mutation Propose($eventId: ID!, $input: ProposeInput!) {
  propose(eventId: $eventId, input: $input) {
    id
  }
}
    `;

/**
 * __useProposeMutation__
 *
 * To run a mutation, you first call `useProposeMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useProposeMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [proposeMutation, { data, loading, error }] = useProposeMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useProposeMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ProposeMutation, ProposeMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ProposeMutation, ProposeMutationVariables>(ProposeDocument, options);
      }
export type ProposeMutationHookResult = ReturnType<typeof useProposeMutation>;