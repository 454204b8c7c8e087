// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { LimitsCardFragmentDoc } from '../../features/events/wizard/limits-card.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CreateEventPageQueryVariables = Exact<{ [key: string]: never; }>;


export type CreateEventPageQuery = { me: { __typename: 'User', id: string } | null, eventCreation: { __typename: 'EventCreation', isOrganizer: boolean, refusal: string | null, quota: { __typename: 'EventQuota', created: number, monthlyLimit: number, remaining: number, daysUntilReset: number, message: string } | null } };


export const CreateEventPageDocument = gql`
    query CreateEventPage {
  me {
    id
  }
  eventCreation {
    isOrganizer
    refusal
    quota {
      ...LimitsCard
    }
  }
}
    ${LimitsCardFragmentDoc}`;

/**
 * __useCreateEventPageQuery__
 *
 * To run a query within a React component, call `useCreateEventPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useCreateEventPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCreateEventPageQuery({
 *   variables: {
 *   },
 * });
 */
export function useCreateEventPageQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<CreateEventPageQuery, CreateEventPageQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CreateEventPageQuery, CreateEventPageQueryVariables>(CreateEventPageDocument, options);
      }
export function useCreateEventPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CreateEventPageQuery, CreateEventPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CreateEventPageQuery, CreateEventPageQueryVariables>(CreateEventPageDocument, options);
        }
// @ts-ignore
export function useCreateEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CreateEventPageQuery, CreateEventPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CreateEventPageQuery, CreateEventPageQueryVariables>;
export function useCreateEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CreateEventPageQuery, CreateEventPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CreateEventPageQuery | undefined, CreateEventPageQueryVariables>;
export function useCreateEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CreateEventPageQuery, CreateEventPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CreateEventPageQuery, CreateEventPageQueryVariables>(CreateEventPageDocument, options);
        }
export type CreateEventPageQueryHookResult = ReturnType<typeof useCreateEventPageQuery>;
export type CreateEventPageLazyQueryHookResult = ReturnType<typeof useCreateEventPageLazyQuery>;
export type CreateEventPageSuspenseQueryHookResult = ReturnType<typeof useCreateEventPageSuspenseQuery>;