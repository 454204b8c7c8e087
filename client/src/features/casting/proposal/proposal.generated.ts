// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { ProposalEntryFragmentDoc } from '../board.generated';
import { PlaceFragmentDoc } from '../places/places.generated';
import { FreeCharacterFragmentDoc } from '../free-characters.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CastProposalQueryVariables = Exact<{
  id: string;
}>;


export type CastProposalQuery = { castProposal: { __typename: 'CastProposal', version: number, sparesReaders: boolean, timeLimitSeconds: number, failure: string | null, id: string, number: number, kind: Types.CastKind, status: Types.CastStatus, createdAt: string, result: { __typename: 'CastResult', proof: Types.CastProof, costChange: number, previousNumber: number | null, changes: Array<string>, isEditable: boolean, applyRefusal: string | null, undoRefusal: string | null, sheetsAtStake: number, score: { __typename: 'CastScore', cost: number, unranked: number, withoutChoices: number, leftOut: number, friendPairs: number, friendsApart: number, ranks: Array<{ __typename: 'RankCount', rank: number, count: number }> }, previousScore: { __typename: 'CastScore', cost: number, unranked: number, withoutChoices: number, leftOut: number, friendPairs: number, friendsApart: number, ranks: Array<{ __typename: 'RankCount', rank: number, count: number }> } | null, places: Array<{ __typename: 'CastPlace', rank: number | null, reasons: Array<string>, isMoved: boolean, player: { __typename: 'CastingPlayer', id: string, name: string, pinned: { __typename: 'Character', id: string, name: string } | null }, character: { __typename: 'Character', id: string, name: string } | null, formerCharacter: { __typename: 'Character', id: string, name: string } | null, previousCharacter: { __typename: 'Character', id: string, name: string } | null, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> }>, vacancies: Array<{ __typename: 'CastVacancy', reasons: Array<string>, character: { __typename: 'Character', id: string, name: string, isRequired: boolean | null } }>, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> } | null } };

export type ProposedCastFragment = { __typename: 'CastProposal', version: number, sparesReaders: boolean, timeLimitSeconds: number, failure: string | null, id: string, number: number, kind: Types.CastKind, status: Types.CastStatus, createdAt: string, result: { __typename: 'CastResult', proof: Types.CastProof, costChange: number, previousNumber: number | null, changes: Array<string>, isEditable: boolean, applyRefusal: string | null, undoRefusal: string | null, sheetsAtStake: number, score: { __typename: 'CastScore', cost: number, unranked: number, withoutChoices: number, leftOut: number, friendPairs: number, friendsApart: number, ranks: Array<{ __typename: 'RankCount', rank: number, count: number }> }, previousScore: { __typename: 'CastScore', cost: number, unranked: number, withoutChoices: number, leftOut: number, friendPairs: number, friendsApart: number, ranks: Array<{ __typename: 'RankCount', rank: number, count: number }> } | null, places: Array<{ __typename: 'CastPlace', rank: number | null, reasons: Array<string>, isMoved: boolean, player: { __typename: 'CastingPlayer', id: string, name: string, pinned: { __typename: 'Character', id: string, name: string } | null }, character: { __typename: 'Character', id: string, name: string } | null, formerCharacter: { __typename: 'Character', id: string, name: string } | null, previousCharacter: { __typename: 'Character', id: string, name: string } | null, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> }>, vacancies: Array<{ __typename: 'CastVacancy', reasons: Array<string>, character: { __typename: 'Character', id: string, name: string, isRequired: boolean | null } }>, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> } | null };

export type CastOutcomeFragment = { __typename: 'CastResult', proof: Types.CastProof, costChange: number, previousNumber: number | null, changes: Array<string>, isEditable: boolean, applyRefusal: string | null, undoRefusal: string | null, sheetsAtStake: number, score: { __typename: 'CastScore', cost: number, unranked: number, withoutChoices: number, leftOut: number, friendPairs: number, friendsApart: number, ranks: Array<{ __typename: 'RankCount', rank: number, count: number }> }, previousScore: { __typename: 'CastScore', cost: number, unranked: number, withoutChoices: number, leftOut: number, friendPairs: number, friendsApart: number, ranks: Array<{ __typename: 'RankCount', rank: number, count: number }> } | null, places: Array<{ __typename: 'CastPlace', rank: number | null, reasons: Array<string>, isMoved: boolean, player: { __typename: 'CastingPlayer', id: string, name: string, pinned: { __typename: 'Character', id: string, name: string } | null }, character: { __typename: 'Character', id: string, name: string } | null, formerCharacter: { __typename: 'Character', id: string, name: string } | null, previousCharacter: { __typename: 'Character', id: string, name: string } | null, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> }>, vacancies: Array<{ __typename: 'CastVacancy', reasons: Array<string>, character: { __typename: 'Character', id: string, name: string, isRequired: boolean | null } }>, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> };

export type CastFiguresFragment = { __typename: 'CastScore', cost: number, unranked: number, withoutChoices: number, leftOut: number, friendPairs: number, friendsApart: number, ranks: Array<{ __typename: 'RankCount', rank: number, count: number }> };

export type DiscardCastMutationVariables = Exact<{
  id: string;
}>;


export type DiscardCastMutation = { discardCast: { __typename: 'Casting', id: string, proposals: Array<{ __typename: 'CastProposal', id: string, number: number, kind: Types.CastKind, status: Types.CastStatus, createdAt: string }> } };

export type ApplyCastMutationVariables = Exact<{
  id: string;
  version: number;
}>;


export type ApplyCastMutation = { applyCast: { __typename: 'CastProposal', id: string } };

export type UndoCastMutationVariables = Exact<{
  id: string;
}>;


export type UndoCastMutation = { undoCast: { __typename: 'CastProposal', id: string } };

export const CastFiguresFragmentDoc = gql`
    fragment CastFigures on CastScore {
  cost
  ranks {
    rank
    count
  }
  unranked
  withoutChoices
  leftOut
  friendPairs
  friendsApart
}
    `;
export const CastOutcomeFragmentDoc = gql`
    fragment CastOutcome on CastResult {
  proof
  score {
    ...CastFigures
  }
  costChange
  previousNumber
  previousScore {
    ...CastFigures
  }
  places {
    ...Place
  }
  vacancies {
    character {
      ...FreeCharacter
    }
    reasons
  }
  brokenRules {
    text
  }
  changes
  isEditable
  applyRefusal
  undoRefusal
  sheetsAtStake
}
    `;
export const ProposedCastFragmentDoc = gql`
    fragment ProposedCast on CastProposal {
  ...ProposalEntry
  version
  sparesReaders
  timeLimitSeconds
  failure
  result {
    ...CastOutcome
  }
}
    `;
export const CastProposalDocument = gql`
    query CastProposal($id: ID!) {
  castProposal(id: $id) {
    ...ProposedCast
  }
}
    ${ProposedCastFragmentDoc}
${ProposalEntryFragmentDoc}
${CastOutcomeFragmentDoc}
${CastFiguresFragmentDoc}
${PlaceFragmentDoc}
${FreeCharacterFragmentDoc}`;

/**
 * __useCastProposalQuery__
 *
 * To run a query within a React component, call `useCastProposalQuery` and pass it any options that fit your needs.
 * When your component renders, `useCastProposalQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCastProposalQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCastProposalQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CastProposalQuery, CastProposalQueryVariables> & ({ variables: CastProposalQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CastProposalQuery, CastProposalQueryVariables>(CastProposalDocument, options);
      }
export function useCastProposalLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CastProposalQuery, CastProposalQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CastProposalQuery, CastProposalQueryVariables>(CastProposalDocument, options);
        }
// @ts-ignore
export function useCastProposalSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CastProposalQuery, CastProposalQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CastProposalQuery, CastProposalQueryVariables>;
export function useCastProposalSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CastProposalQuery, CastProposalQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CastProposalQuery | undefined, CastProposalQueryVariables>;
export function useCastProposalSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CastProposalQuery, CastProposalQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CastProposalQuery, CastProposalQueryVariables>(CastProposalDocument, options);
        }
export type CastProposalQueryHookResult = ReturnType<typeof useCastProposalQuery>;
export type CastProposalLazyQueryHookResult = ReturnType<typeof useCastProposalLazyQuery>;
export type CastProposalSuspenseQueryHookResult = ReturnType<typeof useCastProposalSuspenseQuery>;
export const DiscardCastDocument = gql`
    mutation DiscardCast($id: ID!) {
  discardCast(id: $id) {
    id
    proposals {
      ...ProposalEntry
    }
  }
}
    ${ProposalEntryFragmentDoc}`;

/**
 * __useDiscardCastMutation__
 *
 * To run a mutation, you first call `useDiscardCastMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDiscardCastMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [discardCastMutation, { data, loading, error }] = useDiscardCastMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDiscardCastMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DiscardCastMutation, DiscardCastMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DiscardCastMutation, DiscardCastMutationVariables>(DiscardCastDocument, options);
      }
export type DiscardCastMutationHookResult = ReturnType<typeof useDiscardCastMutation>;
export const ApplyCastDocument = gql`
    mutation ApplyCast($id: ID!, $version: Int!) {
  applyCast(id: $id, version: $version) {
    id
  }
}
    `;

/**
 * __useApplyCastMutation__
 *
 * To run a mutation, you first call `useApplyCastMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useApplyCastMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [applyCastMutation, { data, loading, error }] = useApplyCastMutation({
 *   variables: {
 *      id: // value for 'id'
 *      version: // value for 'version'
 *   },
 * });
 */
export function useApplyCastMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ApplyCastMutation, ApplyCastMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ApplyCastMutation, ApplyCastMutationVariables>(ApplyCastDocument, options);
      }
export type ApplyCastMutationHookResult = ReturnType<typeof useApplyCastMutation>;
export const UndoCastDocument = gql`
    mutation UndoCast($id: ID!) {
  undoCast(id: $id) {
    id
  }
}
    `;

/**
 * __useUndoCastMutation__
 *
 * To run a mutation, you first call `useUndoCastMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUndoCastMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [undoCastMutation, { data, loading, error }] = useUndoCastMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useUndoCastMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UndoCastMutation, UndoCastMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UndoCastMutation, UndoCastMutationVariables>(UndoCastDocument, options);
      }
export type UndoCastMutationHookResult = ReturnType<typeof useUndoCastMutation>;