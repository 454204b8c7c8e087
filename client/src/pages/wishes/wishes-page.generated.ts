// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { OwnWishesFragmentDoc, WisherFragmentDoc, MyWishesFragmentDoc } from '../../features/wishes/player/my-wishes.generated';
import { GivenWishesFragmentDoc, WishCatalogueFragmentDoc } from '../../features/wishes/wishes.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type WishesPageQueryVariables = Exact<{
  id: string;
}>;


export type WishesPageQuery = { event: { __typename: 'Event', id: string, title: string, timeZone: string, myRegistration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, wishes: { __typename: 'Wishes', offeredThemes: Array<string>, refusal: string | null, id: string, version: number, updatedAt: string | null, genders: Array<Types.Gender>, themes: Array<string>, friends: Array<string>, avoided: Array<string>, choices: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }>, refusals: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }> } | null } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, wishes: { __typename: 'Wishes', offeredThemes: Array<string>, refusal: string | null, id: string, version: number, updatedAt: string | null, genders: Array<Types.Gender>, themes: Array<string>, friends: Array<string>, avoided: Array<string>, choices: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }>, refusals: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }> } | null }>, characters: Array<{ __typename: 'Character', id: string, name: string, description: string | null, portraitId: string | null, isPublic: boolean }>, factions: Array<{ __typename: 'Faction', id: string, name: string, description: string | null, isPublic: boolean, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }> } | null };


export const WishesPageDocument = gql`
    query WishesPage($id: ID!) {
  event(id: $id) {
    id
    ...MyWishes
  }
}
    ${MyWishesFragmentDoc}
${WishCatalogueFragmentDoc}
${WisherFragmentDoc}
${OwnWishesFragmentDoc}
${GivenWishesFragmentDoc}`;

/**
 * __useWishesPageQuery__
 *
 * To run a query within a React component, call `useWishesPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useWishesPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useWishesPageQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useWishesPageQuery(baseOptions: ApolloReactHooks.QueryHookOptions<WishesPageQuery, WishesPageQueryVariables> & ({ variables: WishesPageQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<WishesPageQuery, WishesPageQueryVariables>(WishesPageDocument, options);
      }
export function useWishesPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<WishesPageQuery, WishesPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<WishesPageQuery, WishesPageQueryVariables>(WishesPageDocument, options);
        }
// @ts-ignore
export function useWishesPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<WishesPageQuery, WishesPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WishesPageQuery, WishesPageQueryVariables>;
export function useWishesPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WishesPageQuery, WishesPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<WishesPageQuery | undefined, WishesPageQueryVariables>;
export function useWishesPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<WishesPageQuery, WishesPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<WishesPageQuery, WishesPageQueryVariables>(WishesPageDocument, options);
        }
export type WishesPageQueryHookResult = ReturnType<typeof useWishesPageQuery>;
export type WishesPageLazyQueryHookResult = ReturnType<typeof useWishesPageLazyQuery>;
export type WishesPageSuspenseQueryHookResult = ReturnType<typeof useWishesPageSuspenseQuery>;