// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CastFiguresFragmentDoc, CastOutcomeFragmentDoc, ProposedCastFragmentDoc } from '../proposal/proposal.generated';
import { ProposalEntryFragmentDoc } from '../board.generated';
import { PlaceFragmentDoc } from './places.generated';
import { FreeCharacterFragmentDoc } from '../free-characters.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CastOptionsQueryVariables = Exact<{
  id: string;
  registrationId: string;
}>;


export type CastOptionsQuery = { castOptions: Array<{ __typename: 'CastOption', rank: number | null, costChange: number, character: { __typename: 'Character', id: string, name: string } | null, holder: { __typename: 'CastingPlayer', id: string, name: string } | null, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> }> };

export type SwapOptionFragment = { __typename: 'CastOption', rank: number | null, costChange: number, character: { __typename: 'Character', id: string, name: string } | null, holder: { __typename: 'CastingPlayer', id: string, name: string } | null, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> };

export type MoveInCastMutationVariables = Exact<{
  id: string;
  registrationId: string;
  characterId?: string | null | undefined;
  version: number;
}>;


export type MoveInCastMutation = { moveInCast: { __typename: 'CastProposal', version: number, sparesReaders: boolean, timeLimitSeconds: number, failure: string | null, id: string, number: number, kind: Types.CastKind, status: Types.CastStatus, createdAt: string, result: { __typename: 'CastResult', proof: Types.CastProof, costChange: number, previousNumber: number | null, changes: Array<string>, isEditable: boolean, applyRefusal: string | null, undoRefusal: string | null, sheetsAtStake: number, score: { __typename: 'CastScore', cost: number, unranked: number, withoutChoices: number, leftOut: number, friendPairs: number, friendsApart: number, ranks: Array<{ __typename: 'RankCount', rank: number, count: number }> }, previousScore: { __typename: 'CastScore', cost: number, unranked: number, withoutChoices: number, leftOut: number, friendPairs: number, friendsApart: number, ranks: Array<{ __typename: 'RankCount', rank: number, count: number }> } | null, places: Array<{ __typename: 'CastPlace', rank: number | null, reasons: Array<string>, isMoved: boolean, player: { __typename: 'CastingPlayer', id: string, name: string, pinned: { __typename: 'Character', id: string, name: string } | null }, character: { __typename: 'Character', id: string, name: string } | null, formerCharacter: { __typename: 'Character', id: string, name: string } | null, previousCharacter: { __typename: 'Character', id: string, name: string } | null, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> }>, vacancies: Array<{ __typename: 'CastVacancy', reasons: Array<string>, character: { __typename: 'Character', id: string, name: string, isRequired: boolean | null } }>, brokenRules: Array<{ __typename: 'BrokenRule', text: string }> } | null } };

export const SwapOptionFragmentDoc = gql`
    fragment SwapOption on CastOption {
  character {
    id
    name
  }
  holder {
    id
    name
  }
  rank
  costChange
  brokenRules {
    text
  }
}
    `;
export const CastOptionsDocument = gql`
    query CastOptions($id: ID!, $registrationId: ID!) {
  castOptions(id: $id, registrationId: $registrationId) {
    ...SwapOption
  }
}
    ${SwapOptionFragmentDoc}`;

/**
 * __useCastOptionsQuery__
 *
 * To run a query within a React component, call `useCastOptionsQuery` and pass it any options that fit your needs.
 * When your component renders, `useCastOptionsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCastOptionsQuery({
 *   variables: {
 *      id: // value for 'id'
 *      registrationId: // value for 'registrationId'
 *   },
 * });
 */
export function useCastOptionsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CastOptionsQuery, CastOptionsQueryVariables> & ({ variables: CastOptionsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CastOptionsQuery, CastOptionsQueryVariables>(CastOptionsDocument, options);
      }
export function useCastOptionsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CastOptionsQuery, CastOptionsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CastOptionsQuery, CastOptionsQueryVariables>(CastOptionsDocument, options);
        }
// @ts-ignore
export function useCastOptionsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CastOptionsQuery, CastOptionsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CastOptionsQuery, CastOptionsQueryVariables>;
export function useCastOptionsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CastOptionsQuery, CastOptionsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CastOptionsQuery | undefined, CastOptionsQueryVariables>;
export function useCastOptionsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CastOptionsQuery, CastOptionsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CastOptionsQuery, CastOptionsQueryVariables>(CastOptionsDocument, options);
        }
export type CastOptionsQueryHookResult = ReturnType<typeof useCastOptionsQuery>;
export type CastOptionsLazyQueryHookResult = ReturnType<typeof useCastOptionsLazyQuery>;
export type CastOptionsSuspenseQueryHookResult = ReturnType<typeof useCastOptionsSuspenseQuery>;
export const MoveInCastDocument = gql`
    mutation MoveInCast($id: ID!, $registrationId: ID!, $characterId: ID, $version: Int!) {
  moveInCast(
    id: $id
    registrationId: $registrationId
    characterId: $characterId
    version: $version
  ) {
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
 * __useMoveInCastMutation__
 *
 * To run a mutation, you first call `useMoveInCastMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useMoveInCastMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [moveInCastMutation, { data, loading, error }] = useMoveInCastMutation({
 *   variables: {
 *      id: // value for 'id'
 *      registrationId: // value for 'registrationId'
 *      characterId: // value for 'characterId'
 *      version: // value for 'version'
 *   },
 * });
 */
export function useMoveInCastMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<MoveInCastMutation, MoveInCastMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<MoveInCastMutation, MoveInCastMutationVariables>(MoveInCastDocument, options);
      }
export type MoveInCastMutationHookResult = ReturnType<typeof useMoveInCastMutation>;