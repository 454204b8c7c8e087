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
export type CastingRulesQueryVariables = Exact<{
  eventId: string;
}>;


export type CastingRulesQuery = { casting: { __typename: 'Casting', id: string, tiers: Array<{ __typename: 'CastingTier', id: string, name: string | null, plays: Types.Plays }>, roles: Array<{ __typename: 'CastingRole', isBarredToMinors: boolean, isSetAside: boolean, firstChoiceCount: number, wishCount: number, character: { __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, isRequired: boolean | null, isForAdults: boolean | null } }>, players: Array<{ __typename: 'CastingPlayer', id: string, name: string, tierName: string | null, plays: Types.Plays, ownPlays: Types.Plays | null, isMinor: boolean | null, weight: number, pinned: { __typename: 'Character', id: string, name: string } | null, banned: Array<{ __typename: 'Character', id: string, name: string }> }> } };

export type RuledTierFragment = { __typename: 'CastingTier', id: string, name: string | null, plays: Types.Plays };

export type RuledRoleFragment = { __typename: 'CastingRole', isBarredToMinors: boolean, isSetAside: boolean, firstChoiceCount: number, wishCount: number, character: { __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, isRequired: boolean | null, isForAdults: boolean | null } };

export type RuledPlayerFragment = { __typename: 'CastingPlayer', id: string, name: string, tierName: string | null, plays: Types.Plays, ownPlays: Types.Plays | null, isMinor: boolean | null, weight: number, pinned: { __typename: 'Character', id: string, name: string } | null, banned: Array<{ __typename: 'Character', id: string, name: string }> };

export type SetTierPlaysMutationVariables = Exact<{
  tierId: string;
  plays: Types.Plays;
}>;


export type SetTierPlaysMutation = { setTierPlays: { __typename: 'Casting', id: string } };

export type SetRoleRulesMutationVariables = Exact<{
  id: string;
  input: Types.UpdateCharacterInput;
}>;


export type SetRoleRulesMutation = { updateCharacter: { __typename: 'Character', id: string, isRequired: boolean | null, isForAdults: boolean | null } };

export type SetPlayerRulesMutationVariables = Exact<{
  registrationId: string;
  input: Types.PlayerRulesInput;
}>;


export type SetPlayerRulesMutation = { updatePlayerRules: { __typename: 'Casting', id: string } };

export const RuledTierFragmentDoc = gql`
    fragment RuledTier on CastingTier {
  id
  name
  plays
}
    `;
export const RuledRoleFragmentDoc = gql`
    fragment RuledRole on CastingRole {
  character {
    id
    name
    kind
    isRequired
    isForAdults
  }
  isBarredToMinors
  isSetAside
  firstChoiceCount
  wishCount
}
    `;
export const RuledPlayerFragmentDoc = gql`
    fragment RuledPlayer on CastingPlayer {
  id
  name
  tierName
  plays
  ownPlays
  isMinor
  weight
  pinned {
    id
    name
  }
  banned {
    id
    name
  }
}
    `;
export const CastingRulesDocument = gql`
    query CastingRules($eventId: ID!) {
  casting(eventId: $eventId) {
    id
    tiers {
      ...RuledTier
    }
    roles {
      ...RuledRole
    }
    players {
      ...RuledPlayer
    }
  }
}
    ${RuledTierFragmentDoc}
${RuledRoleFragmentDoc}
${RuledPlayerFragmentDoc}`;

/**
 * __useCastingRulesQuery__
 *
 * To run a query within a React component, call `useCastingRulesQuery` and pass it any options that fit your needs.
 * When your component renders, `useCastingRulesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCastingRulesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useCastingRulesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CastingRulesQuery, CastingRulesQueryVariables> & ({ variables: CastingRulesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CastingRulesQuery, CastingRulesQueryVariables>(CastingRulesDocument, options);
      }
export function useCastingRulesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CastingRulesQuery, CastingRulesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CastingRulesQuery, CastingRulesQueryVariables>(CastingRulesDocument, options);
        }
// @ts-ignore
export function useCastingRulesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CastingRulesQuery, CastingRulesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CastingRulesQuery, CastingRulesQueryVariables>;
export function useCastingRulesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CastingRulesQuery, CastingRulesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CastingRulesQuery | undefined, CastingRulesQueryVariables>;
export function useCastingRulesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CastingRulesQuery, CastingRulesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CastingRulesQuery, CastingRulesQueryVariables>(CastingRulesDocument, options);
        }
export type CastingRulesQueryHookResult = ReturnType<typeof useCastingRulesQuery>;
export type CastingRulesLazyQueryHookResult = ReturnType<typeof useCastingRulesLazyQuery>;
export type CastingRulesSuspenseQueryHookResult = ReturnType<typeof useCastingRulesSuspenseQuery>;
export const SetTierPlaysDocument = gql`
    mutation SetTierPlays($tierId: ID!, $plays: Plays!) {
  setTierPlays(tierId: $tierId, plays: $plays) {
    id
  }
}
    `;

/**
 * __useSetTierPlaysMutation__
 *
 * To run a mutation, you first call `useSetTierPlaysMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetTierPlaysMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setTierPlaysMutation, { data, loading, error }] = useSetTierPlaysMutation({
 *   variables: {
 *      tierId: // value for 'tierId'
 *      plays: // value for 'plays'
 *   },
 * });
 */
export function useSetTierPlaysMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetTierPlaysMutation, SetTierPlaysMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetTierPlaysMutation, SetTierPlaysMutationVariables>(SetTierPlaysDocument, options);
      }
export type SetTierPlaysMutationHookResult = ReturnType<typeof useSetTierPlaysMutation>;
export const SetRoleRulesDocument = gql`
    mutation SetRoleRules($id: ID!, $input: UpdateCharacterInput!) {
  updateCharacter(id: $id, input: $input) {
    id
    isRequired
    isForAdults
  }
}
    `;

/**
 * __useSetRoleRulesMutation__
 *
 * To run a mutation, you first call `useSetRoleRulesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetRoleRulesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setRoleRulesMutation, { data, loading, error }] = useSetRoleRulesMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useSetRoleRulesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetRoleRulesMutation, SetRoleRulesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetRoleRulesMutation, SetRoleRulesMutationVariables>(SetRoleRulesDocument, options);
      }
export type SetRoleRulesMutationHookResult = ReturnType<typeof useSetRoleRulesMutation>;
export const SetPlayerRulesDocument = gql`
    mutation SetPlayerRules($registrationId: ID!, $input: PlayerRulesInput!) {
  updatePlayerRules(registrationId: $registrationId, input: $input) {
    id
  }
}
    `;

/**
 * __useSetPlayerRulesMutation__
 *
 * To run a mutation, you first call `useSetPlayerRulesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetPlayerRulesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setPlayerRulesMutation, { data, loading, error }] = useSetPlayerRulesMutation({
 *   variables: {
 *      registrationId: // value for 'registrationId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useSetPlayerRulesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetPlayerRulesMutation, SetPlayerRulesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetPlayerRulesMutation, SetPlayerRulesMutationVariables>(SetPlayerRulesDocument, options);
      }
export type SetPlayerRulesMutationHookResult = ReturnType<typeof useSetPlayerRulesMutation>;