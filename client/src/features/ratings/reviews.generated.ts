// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { UserAvatarFragmentDoc } from '../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type ReviewsQueryVariables = Exact<{
  eventId: string;
}>;


export type ReviewsQuery = { event: { __typename: 'Event', id: string, averageRating: number | null, ratingCount: number, viewerCan: { __typename: 'EventAbilities', sendMessages: boolean }, reviews: Array<{ __typename: 'Review', id: string, score: number, text: string | null, ratedAt: string, author: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } }> | null } | null };

export type ReviewCardFragment = { __typename: 'Review', id: string, score: number, text: string | null, ratedAt: string, author: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } };

export const ReviewCardFragmentDoc = gql`
    fragment ReviewCard on Review {
  id
  score
  text
  ratedAt
  author {
    id
    displayName
    ...UserAvatar
  }
}
    `;
export const ReviewsDocument = gql`
    query Reviews($eventId: ID!) {
  event(id: $eventId) {
    id
    averageRating
    ratingCount
    viewerCan {
      sendMessages
    }
    reviews {
      ...ReviewCard
    }
  }
}
    ${ReviewCardFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useReviewsQuery__
 *
 * To run a query within a React component, call `useReviewsQuery` and pass it any options that fit your needs.
 * When your component renders, `useReviewsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useReviewsQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useReviewsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ReviewsQuery, ReviewsQueryVariables> & ({ variables: ReviewsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ReviewsQuery, ReviewsQueryVariables>(ReviewsDocument, options);
      }
export function useReviewsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ReviewsQuery, ReviewsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ReviewsQuery, ReviewsQueryVariables>(ReviewsDocument, options);
        }
// @ts-ignore
export function useReviewsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ReviewsQuery, ReviewsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ReviewsQuery, ReviewsQueryVariables>;
export function useReviewsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ReviewsQuery, ReviewsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ReviewsQuery | undefined, ReviewsQueryVariables>;
export function useReviewsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ReviewsQuery, ReviewsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ReviewsQuery, ReviewsQueryVariables>(ReviewsDocument, options);
        }
export type ReviewsQueryHookResult = ReturnType<typeof useReviewsQuery>;
export type ReviewsLazyQueryHookResult = ReturnType<typeof useReviewsLazyQuery>;
export type ReviewsSuspenseQueryHookResult = ReturnType<typeof useReviewsSuspenseQuery>;