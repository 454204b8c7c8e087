// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { GivenWishesFragmentDoc, WishCatalogueFragmentDoc } from '../wishes.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TeamWishesQueryVariables = Exact<{
  eventId: string;
}>;


export type TeamWishesQuery = { event: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, name: string, description: string | null, portraitId: string | null, isPublic: boolean }>, factions: Array<{ __typename: 'Faction', id: string, name: string, description: string | null, isPublic: boolean, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }> } | null, casting: { __typename: 'Casting', id: string, areWishesOpen: boolean, players: Array<{ __typename: 'CastingPlayer', id: string, name: string, tierName: string | null, plays: Types.Plays, wishes: { __typename: 'Wishes', id: string, version: number, updatedAt: string | null, genders: Array<Types.Gender>, themes: Array<string>, friends: Array<string>, avoided: Array<string>, choices: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }>, refusals: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }> }, people: Array<{ __typename: 'WishedPerson', name: string, isAvoided: boolean, isLinked: boolean, matches: Array<{ __typename: 'CastingPlayer', id: string, name: string }> }> }>, themes: Array<{ __typename: 'CastingTheme', name: string, characterCount: number, isOffered: boolean, isWarning: boolean }> } };

export type WishSettingsFragment = { __typename: 'Casting', id: string, areWishesOpen: boolean, themes: Array<{ __typename: 'CastingTheme', name: string, characterCount: number, isOffered: boolean, isWarning: boolean }> };

export type WishingPlayerFragment = { __typename: 'CastingPlayer', id: string, name: string, tierName: string | null, plays: Types.Plays, wishes: { __typename: 'Wishes', id: string, version: number, updatedAt: string | null, genders: Array<Types.Gender>, themes: Array<string>, friends: Array<string>, avoided: Array<string>, choices: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }>, refusals: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }> }, people: Array<{ __typename: 'WishedPerson', name: string, isAvoided: boolean, isLinked: boolean, matches: Array<{ __typename: 'CastingPlayer', id: string, name: string }> }> };

export type TypedNameFragment = { __typename: 'WishedPerson', name: string, isAvoided: boolean, isLinked: boolean, matches: Array<{ __typename: 'CastingPlayer', id: string, name: string }> };

export type UpdateCastingMutationVariables = Exact<{
  eventId: string;
  areWishesOpen?: boolean | null | undefined;
  themes?: Array<string> | string | null | undefined;
}>;


export type UpdateCastingMutation = { updateCasting: { __typename: 'Casting', id: string, areWishesOpen: boolean, themes: Array<{ __typename: 'CastingTheme', name: string, characterCount: number, isOffered: boolean, isWarning: boolean }> } };

export type AskForWishesMutationVariables = Exact<{
  eventId: string;
}>;


export type AskForWishesMutation = { askForWishes: number };

export type LinkWishedPersonMutationVariables = Exact<{
  registrationId: string;
  name: string;
  personId?: string | null | undefined;
}>;


export type LinkWishedPersonMutation = { linkWishedPerson: { __typename: 'Casting', id: string } };

export const WishSettingsFragmentDoc = gql`
    fragment WishSettings on Casting {
  id
  areWishesOpen
  themes {
    name
    characterCount
    isOffered
    isWarning
  }
}
    `;
export const TypedNameFragmentDoc = gql`
    fragment TypedName on WishedPerson {
  name
  isAvoided
  isLinked
  matches {
    id
    name
  }
}
    `;
export const WishingPlayerFragmentDoc = gql`
    fragment WishingPlayer on CastingPlayer {
  id
  name
  tierName
  plays
  wishes {
    ...GivenWishes
  }
  people {
    ...TypedName
  }
}
    `;
export const TeamWishesDocument = gql`
    query TeamWishes($eventId: ID!) {
  event(id: $eventId) {
    ...WishCatalogue
  }
  casting(eventId: $eventId) {
    ...WishSettings
    players {
      ...WishingPlayer
    }
  }
}
    ${WishCatalogueFragmentDoc}
${WishSettingsFragmentDoc}
${WishingPlayerFragmentDoc}
${GivenWishesFragmentDoc}
${TypedNameFragmentDoc}`;

/**
 * __useTeamWishesQuery__
 *
 * To run a query within a React component, call `useTeamWishesQuery` and pass it any options that fit your needs.
 * When your component renders, `useTeamWishesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTeamWishesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useTeamWishesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TeamWishesQuery, TeamWishesQueryVariables> & ({ variables: TeamWishesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TeamWishesQuery, TeamWishesQueryVariables>(TeamWishesDocument, options);
      }
export function useTeamWishesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TeamWishesQuery, TeamWishesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TeamWishesQuery, TeamWishesQueryVariables>(TeamWishesDocument, options);
        }
// @ts-ignore
export function useTeamWishesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TeamWishesQuery, TeamWishesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamWishesQuery, TeamWishesQueryVariables>;
export function useTeamWishesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamWishesQuery, TeamWishesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamWishesQuery | undefined, TeamWishesQueryVariables>;
export function useTeamWishesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamWishesQuery, TeamWishesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TeamWishesQuery, TeamWishesQueryVariables>(TeamWishesDocument, options);
        }
export type TeamWishesQueryHookResult = ReturnType<typeof useTeamWishesQuery>;
export type TeamWishesLazyQueryHookResult = ReturnType<typeof useTeamWishesLazyQuery>;
export type TeamWishesSuspenseQueryHookResult = ReturnType<typeof useTeamWishesSuspenseQuery>;
export const UpdateCastingDocument = gql`
    mutation UpdateCasting($eventId: ID!, $areWishesOpen: Boolean, $themes: [String!]) {
  updateCasting(eventId: $eventId, areWishesOpen: $areWishesOpen, themes: $themes) {
    ...WishSettings
  }
}
    ${WishSettingsFragmentDoc}`;

/**
 * __useUpdateCastingMutation__
 *
 * To run a mutation, you first call `useUpdateCastingMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateCastingMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateCastingMutation, { data, loading, error }] = useUpdateCastingMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      areWishesOpen: // value for 'areWishesOpen'
 *      themes: // value for 'themes'
 *   },
 * });
 */
export function useUpdateCastingMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateCastingMutation, UpdateCastingMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateCastingMutation, UpdateCastingMutationVariables>(UpdateCastingDocument, options);
      }
export type UpdateCastingMutationHookResult = ReturnType<typeof useUpdateCastingMutation>;
export const AskForWishesDocument = gql`
    mutation AskForWishes($eventId: ID!) {
  askForWishes(eventId: $eventId)
}
    `;

/**
 * __useAskForWishesMutation__
 *
 * To run a mutation, you first call `useAskForWishesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAskForWishesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [askForWishesMutation, { data, loading, error }] = useAskForWishesMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useAskForWishesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AskForWishesMutation, AskForWishesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AskForWishesMutation, AskForWishesMutationVariables>(AskForWishesDocument, options);
      }
export type AskForWishesMutationHookResult = ReturnType<typeof useAskForWishesMutation>;
export const LinkWishedPersonDocument = gql`
    mutation LinkWishedPerson($registrationId: ID!, $name: String!, $personId: ID) {
  linkWishedPerson(
    registrationId: $registrationId
    name: $name
    personId: $personId
  ) {
    id
  }
}
    `;

/**
 * __useLinkWishedPersonMutation__
 *
 * To run a mutation, you first call `useLinkWishedPersonMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useLinkWishedPersonMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [linkWishedPersonMutation, { data, loading, error }] = useLinkWishedPersonMutation({
 *   variables: {
 *      registrationId: // value for 'registrationId'
 *      name: // value for 'name'
 *      personId: // value for 'personId'
 *   },
 * });
 */
export function useLinkWishedPersonMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<LinkWishedPersonMutation, LinkWishedPersonMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<LinkWishedPersonMutation, LinkWishedPersonMutationVariables>(LinkWishedPersonDocument, options);
      }
export type LinkWishedPersonMutationHookResult = ReturnType<typeof useLinkWishedPersonMutation>;