// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { CharacterNameFragmentDoc } from '../intrigues/intrigue-dialogs.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type IntrigueGridQueryVariables = Exact<{
  eventId: string;
}>;


export type IntrigueGridQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string }>, intrigues: Array<{ __typename: 'Intrigue', id: string, title: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, relationships: Array<{ __typename: 'Relationship', id: string, characterA: { __typename: 'Character', id: string }, characterB: { __typename: 'Character', id: string } }> | null } | null };

export type GridIntrigueFragment = { __typename: 'Intrigue', id: string, title: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> };

export type GridStoryFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, characters: Array<{ __typename: 'Character', id: string, name: string }>, intrigues: Array<{ __typename: 'Intrigue', id: string, title: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, relationships: Array<{ __typename: 'Relationship', id: string, characterA: { __typename: 'Character', id: string }, characterB: { __typename: 'Character', id: string } }> | null };

export const GridIntrigueFragmentDoc = gql`
    fragment GridIntrigue on Intrigue {
  id
  title
  parts {
    text
    character {
      id
    }
  }
}
    `;
export const GridStoryFragmentDoc = gql`
    fragment GridStory on Event {
  id
  viewerCan {
    writeStory
  }
  characters {
    ...CharacterName
  }
  intrigues {
    ...GridIntrigue
  }
  relationships {
    id
    characterA {
      id
    }
    characterB {
      id
    }
  }
}
    `;
export const IntrigueGridDocument = gql`
    query IntrigueGrid($eventId: ID!) {
  event(id: $eventId) {
    ...GridStory
  }
}
    ${GridStoryFragmentDoc}
${CharacterNameFragmentDoc}
${GridIntrigueFragmentDoc}`;

/**
 * __useIntrigueGridQuery__
 *
 * To run a query within a React component, call `useIntrigueGridQuery` and pass it any options that fit your needs.
 * When your component renders, `useIntrigueGridQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useIntrigueGridQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useIntrigueGridQuery(baseOptions: ApolloReactHooks.QueryHookOptions<IntrigueGridQuery, IntrigueGridQueryVariables> & ({ variables: IntrigueGridQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<IntrigueGridQuery, IntrigueGridQueryVariables>(IntrigueGridDocument, options);
      }
export function useIntrigueGridLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<IntrigueGridQuery, IntrigueGridQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<IntrigueGridQuery, IntrigueGridQueryVariables>(IntrigueGridDocument, options);
        }
// @ts-ignore
export function useIntrigueGridSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<IntrigueGridQuery, IntrigueGridQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<IntrigueGridQuery, IntrigueGridQueryVariables>;
export function useIntrigueGridSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<IntrigueGridQuery, IntrigueGridQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<IntrigueGridQuery | undefined, IntrigueGridQueryVariables>;
export function useIntrigueGridSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<IntrigueGridQuery, IntrigueGridQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<IntrigueGridQuery, IntrigueGridQueryVariables>(IntrigueGridDocument, options);
        }
export type IntrigueGridQueryHookResult = ReturnType<typeof useIntrigueGridQuery>;
export type IntrigueGridLazyQueryHookResult = ReturnType<typeof useIntrigueGridLazyQuery>;
export type IntrigueGridSuspenseQueryHookResult = ReturnType<typeof useIntrigueGridSuspenseQuery>;