// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { PlayedGenderFragmentDoc } from '../../characters/played-gender.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ReviewCastQueryVariables = Exact<{
  eventId: string;
}>;


export type ReviewCastQuery = { event: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', name: string, id: string, gender: Types.Gender | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null }> | null }> } | null };


export const ReviewCastDocument = gql`
    query ReviewCast($eventId: ID!) {
  event(id: $eventId) {
    id
    characters {
      name
      ...PlayedGender
    }
  }
}
    ${PlayedGenderFragmentDoc}`;

/**
 * __useReviewCastQuery__
 *
 * To run a query within a React component, call `useReviewCastQuery` and pass it any options that fit your needs.
 * When your component renders, `useReviewCastQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useReviewCastQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useReviewCastQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ReviewCastQuery, ReviewCastQueryVariables> & ({ variables: ReviewCastQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ReviewCastQuery, ReviewCastQueryVariables>(ReviewCastDocument, options);
      }
export function useReviewCastLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ReviewCastQuery, ReviewCastQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ReviewCastQuery, ReviewCastQueryVariables>(ReviewCastDocument, options);
        }
// @ts-ignore
export function useReviewCastSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ReviewCastQuery, ReviewCastQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ReviewCastQuery, ReviewCastQueryVariables>;
export function useReviewCastSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ReviewCastQuery, ReviewCastQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ReviewCastQuery | undefined, ReviewCastQueryVariables>;
export function useReviewCastSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ReviewCastQuery, ReviewCastQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ReviewCastQuery, ReviewCastQueryVariables>(ReviewCastDocument, options);
        }
export type ReviewCastQueryHookResult = ReturnType<typeof useReviewCastQuery>;
export type ReviewCastLazyQueryHookResult = ReturnType<typeof useReviewCastLazyQuery>;
export type ReviewCastSuspenseQueryHookResult = ReturnType<typeof useReviewCastSuspenseQuery>;