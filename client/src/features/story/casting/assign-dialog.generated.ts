// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CastingFragmentDoc, CharacterPlayerFragmentDoc } from './character-player.generated';
import { SheetRowFragmentDoc } from './sheet-desk.generated';
import { SheetStateFragmentDoc } from './publish-sheets.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CandidatesQueryVariables = Exact<{
  eventId: string;
  characterId: string;
}>;


export type CandidatesQuery = { character: { __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null } | null, event: { __typename: 'Event', id: string, registrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, user: { __typename: 'User', id: string, displayName: string }, characters: Array<{ __typename: 'Character', id: string, name: string }> | null }> | null } | null };

export type CandidateFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, user: { __typename: 'User', id: string, displayName: string }, characters: Array<{ __typename: 'Character', id: string, name: string }> | null };

export type AssignCharacterMutationVariables = Exact<{
  characterId: string;
  registrationId?: string | null | undefined;
  gender?: Types.Gender | null | undefined;
  keepOthers?: boolean;
}>;


export type AssignCharacterMutation = { assignCharacter: { __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, readAt: string | null, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, isRead: boolean, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null } };

export type EndAssignmentMutationVariables = Exact<{
  id: string;
}>;


export type EndAssignmentMutation = { endAssignment: { __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, assignments: Array<{ __typename: 'Assignment', id: string, readAt: string | null, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, isRead: boolean, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null } };

export const CandidateFragmentDoc = gql`
    fragment Candidate on Registration {
  id
  status
  user {
    id
    displayName
  }
  characters {
    id
    name
  }
}
    `;
export const CandidatesDocument = gql`
    query Candidates($eventId: ID!, $characterId: ID!) {
  character(id: $characterId) {
    ...CharacterPlayer
  }
  event(id: $eventId) {
    id
    registrations {
      ...Candidate
    }
  }
}
    ${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${CandidateFragmentDoc}`;

/**
 * __useCandidatesQuery__
 *
 * To run a query within a React component, call `useCandidatesQuery` and pass it any options that fit your needs.
 * When your component renders, `useCandidatesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCandidatesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      characterId: // value for 'characterId'
 *   },
 * });
 */
export function useCandidatesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CandidatesQuery, CandidatesQueryVariables> & ({ variables: CandidatesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CandidatesQuery, CandidatesQueryVariables>(CandidatesDocument, options);
      }
export function useCandidatesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CandidatesQuery, CandidatesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CandidatesQuery, CandidatesQueryVariables>(CandidatesDocument, options);
        }
// @ts-ignore
export function useCandidatesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CandidatesQuery, CandidatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CandidatesQuery, CandidatesQueryVariables>;
export function useCandidatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CandidatesQuery, CandidatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CandidatesQuery | undefined, CandidatesQueryVariables>;
export function useCandidatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CandidatesQuery, CandidatesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CandidatesQuery, CandidatesQueryVariables>(CandidatesDocument, options);
        }
export type CandidatesQueryHookResult = ReturnType<typeof useCandidatesQuery>;
export type CandidatesLazyQueryHookResult = ReturnType<typeof useCandidatesLazyQuery>;
export type CandidatesSuspenseQueryHookResult = ReturnType<typeof useCandidatesSuspenseQuery>;
export const AssignCharacterDocument = gql`
    mutation AssignCharacter($characterId: ID!, $registrationId: ID, $gender: Gender, $keepOthers: Boolean! = false) {
  assignCharacter(
    characterId: $characterId
    registrationId: $registrationId
    gender: $gender
    keepOthers: $keepOthers
  ) {
    ...SheetRow
  }
}
    ${SheetRowFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useAssignCharacterMutation__
 *
 * To run a mutation, you first call `useAssignCharacterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAssignCharacterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [assignCharacterMutation, { data, loading, error }] = useAssignCharacterMutation({
 *   variables: {
 *      characterId: // value for 'characterId'
 *      registrationId: // value for 'registrationId'
 *      gender: // value for 'gender'
 *      keepOthers: // value for 'keepOthers'
 *   },
 * });
 */
export function useAssignCharacterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AssignCharacterMutation, AssignCharacterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AssignCharacterMutation, AssignCharacterMutationVariables>(AssignCharacterDocument, options);
      }
export type AssignCharacterMutationHookResult = ReturnType<typeof useAssignCharacterMutation>;
export const EndAssignmentDocument = gql`
    mutation EndAssignment($id: ID!) {
  endAssignment(id: $id) {
    ...SheetRow
  }
}
    ${SheetRowFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useEndAssignmentMutation__
 *
 * To run a mutation, you first call `useEndAssignmentMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useEndAssignmentMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [endAssignmentMutation, { data, loading, error }] = useEndAssignmentMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useEndAssignmentMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<EndAssignmentMutation, EndAssignmentMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<EndAssignmentMutation, EndAssignmentMutationVariables>(EndAssignmentDocument, options);
      }
export type EndAssignmentMutationHookResult = ReturnType<typeof useEndAssignmentMutation>;