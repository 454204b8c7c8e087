// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { FreeCharacterFragmentDoc } from './free-characters.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CastingBoardQueryVariables = Exact<{
  eventId: string;
}>;


export type CastingBoardQuery = { casting: { __typename: 'Casting', id: string, repairs: Array<string>, players: Array<{ __typename: 'CastingPlayer', id: string }>, proposals: Array<{ __typename: 'CastProposal', id: string, number: number, kind: Types.CastKind, status: Types.CastStatus, createdAt: string }> }, event: { __typename: 'Event', id: string, characters: Array<{ __typename: 'Character', id: string, name: string, isRequired: boolean | null, assignments: Array<{ __typename: 'Assignment', id: string }> | null }> } | null };

export type ProposalEntryFragment = { __typename: 'CastProposal', id: string, number: number, kind: Types.CastKind, status: Types.CastStatus, createdAt: string };

export const ProposalEntryFragmentDoc = gql`
    fragment ProposalEntry on CastProposal {
  id
  number
  kind
  status
  createdAt
}
    `;
export const CastingBoardDocument = gql`
    query CastingBoard($eventId: ID!) {
  casting(eventId: $eventId) {
    id
    repairs
    players {
      id
    }
    proposals {
      ...ProposalEntry
    }
  }
  event(id: $eventId) {
    id
    characters {
      ...FreeCharacter
      assignments {
        id
      }
    }
  }
}
    ${ProposalEntryFragmentDoc}
${FreeCharacterFragmentDoc}`;

/**
 * __useCastingBoardQuery__
 *
 * To run a query within a React component, call `useCastingBoardQuery` and pass it any options that fit your needs.
 * When your component renders, `useCastingBoardQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCastingBoardQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useCastingBoardQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CastingBoardQuery, CastingBoardQueryVariables> & ({ variables: CastingBoardQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CastingBoardQuery, CastingBoardQueryVariables>(CastingBoardDocument, options);
      }
export function useCastingBoardLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CastingBoardQuery, CastingBoardQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CastingBoardQuery, CastingBoardQueryVariables>(CastingBoardDocument, options);
        }
// @ts-ignore
export function useCastingBoardSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CastingBoardQuery, CastingBoardQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CastingBoardQuery, CastingBoardQueryVariables>;
export function useCastingBoardSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CastingBoardQuery, CastingBoardQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CastingBoardQuery | undefined, CastingBoardQueryVariables>;
export function useCastingBoardSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CastingBoardQuery, CastingBoardQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CastingBoardQuery, CastingBoardQueryVariables>(CastingBoardDocument, options);
        }
export type CastingBoardQueryHookResult = ReturnType<typeof useCastingBoardQuery>;
export type CastingBoardLazyQueryHookResult = ReturnType<typeof useCastingBoardLazyQuery>;
export type CastingBoardSuspenseQueryHookResult = ReturnType<typeof useCastingBoardSuspenseQuery>;