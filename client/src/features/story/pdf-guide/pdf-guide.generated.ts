// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CastingFragmentDoc, CharacterPlayerFragmentDoc } from '../casting/character-player.generated';
import { SheetStateFragmentDoc } from '../casting/publish-sheets.generated';
import { CandidateFragmentDoc } from '../casting/assign-dialog.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type PdfGuideFragment = { __typename: 'Event', id: string, currentParticipants: number, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }> };

export type GuidedCharacterFragment = { __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export type SheetAddressesQueryVariables = Exact<{
  eventId: string;
}>;


export type SheetAddressesQuery = { event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', manageRegistrations: boolean }, registrations: Array<{ __typename: 'Registration', id: string, isUnclaimed: boolean, user: { __typename: 'User', id: string, email: string | null } }> | null } | null };

export type RoleCandidatesQueryVariables = Exact<{
  eventId: string;
}>;


export type RoleCandidatesQuery = { event: { __typename: 'Event', id: string, currentParticipants: number, registrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, user: { __typename: 'User', id: string, displayName: string }, characters: Array<{ __typename: 'Character', id: string, name: string }> | null }> | null, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }> } | null };

export type FillRolesMutationVariables = Exact<{
  eventId: string;
  roles: Array<Types.RoleInput> | Types.RoleInput;
}>;


export type FillRolesMutation = { fillRoles: { __typename: 'Event', id: string, currentParticipants: number, characters: Array<{ __typename: 'Character', id: string, name: string, kind: Types.CharacterKind | null, gender: Types.Gender | null, sheetProblem: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string }> | null, assignments: Array<{ __typename: 'Assignment', id: string, sheetStatus: Types.SheetStatus, gender: Types.Gender | null, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }> } };

export const GuidedCharacterFragmentDoc = gql`
    fragment GuidedCharacter on Character {
  ...CharacterPlayer
  ...SheetState
  attachments {
    id
    name
  }
}
    `;
export const PdfGuideFragmentDoc = gql`
    fragment PdfGuide on Event {
  id
  currentParticipants
  characters {
    ...GuidedCharacter
  }
}
    `;
export const SheetAddressesDocument = gql`
    query SheetAddresses($eventId: ID!) {
  event(id: $eventId) {
    id
    viewerCan {
      manageRegistrations
    }
    registrations {
      id
      isUnclaimed
      user {
        id
        email
      }
    }
  }
}
    `;

/**
 * __useSheetAddressesQuery__
 *
 * To run a query within a React component, call `useSheetAddressesQuery` and pass it any options that fit your needs.
 * When your component renders, `useSheetAddressesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSheetAddressesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useSheetAddressesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<SheetAddressesQuery, SheetAddressesQueryVariables> & ({ variables: SheetAddressesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SheetAddressesQuery, SheetAddressesQueryVariables>(SheetAddressesDocument, options);
      }
export function useSheetAddressesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SheetAddressesQuery, SheetAddressesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SheetAddressesQuery, SheetAddressesQueryVariables>(SheetAddressesDocument, options);
        }
// @ts-ignore
export function useSheetAddressesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SheetAddressesQuery, SheetAddressesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SheetAddressesQuery, SheetAddressesQueryVariables>;
export function useSheetAddressesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SheetAddressesQuery, SheetAddressesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SheetAddressesQuery | undefined, SheetAddressesQueryVariables>;
export function useSheetAddressesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SheetAddressesQuery, SheetAddressesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SheetAddressesQuery, SheetAddressesQueryVariables>(SheetAddressesDocument, options);
        }
export type SheetAddressesQueryHookResult = ReturnType<typeof useSheetAddressesQuery>;
export type SheetAddressesLazyQueryHookResult = ReturnType<typeof useSheetAddressesLazyQuery>;
export type SheetAddressesSuspenseQueryHookResult = ReturnType<typeof useSheetAddressesSuspenseQuery>;
export const RoleCandidatesDocument = gql`
    query RoleCandidates($eventId: ID!) {
  event(id: $eventId) {
    ...PdfGuide
    registrations {
      ...Candidate
    }
  }
}
    ${PdfGuideFragmentDoc}
${GuidedCharacterFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${SheetStateFragmentDoc}
${CandidateFragmentDoc}`;

/**
 * __useRoleCandidatesQuery__
 *
 * To run a query within a React component, call `useRoleCandidatesQuery` and pass it any options that fit your needs.
 * When your component renders, `useRoleCandidatesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRoleCandidatesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useRoleCandidatesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RoleCandidatesQuery, RoleCandidatesQueryVariables> & ({ variables: RoleCandidatesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RoleCandidatesQuery, RoleCandidatesQueryVariables>(RoleCandidatesDocument, options);
      }
export function useRoleCandidatesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RoleCandidatesQuery, RoleCandidatesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RoleCandidatesQuery, RoleCandidatesQueryVariables>(RoleCandidatesDocument, options);
        }
// @ts-ignore
export function useRoleCandidatesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RoleCandidatesQuery, RoleCandidatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RoleCandidatesQuery, RoleCandidatesQueryVariables>;
export function useRoleCandidatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RoleCandidatesQuery, RoleCandidatesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RoleCandidatesQuery | undefined, RoleCandidatesQueryVariables>;
export function useRoleCandidatesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RoleCandidatesQuery, RoleCandidatesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RoleCandidatesQuery, RoleCandidatesQueryVariables>(RoleCandidatesDocument, options);
        }
export type RoleCandidatesQueryHookResult = ReturnType<typeof useRoleCandidatesQuery>;
export type RoleCandidatesLazyQueryHookResult = ReturnType<typeof useRoleCandidatesLazyQuery>;
export type RoleCandidatesSuspenseQueryHookResult = ReturnType<typeof useRoleCandidatesSuspenseQuery>;
export const FillRolesDocument = gql`
    mutation FillRoles($eventId: ID!, $roles: [RoleInput!]!) {
  fillRoles(eventId: $eventId, roles: $roles) {
    ...PdfGuide
  }
}
    ${PdfGuideFragmentDoc}
${GuidedCharacterFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${SheetStateFragmentDoc}`;

/**
 * __useFillRolesMutation__
 *
 * To run a mutation, you first call `useFillRolesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useFillRolesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [fillRolesMutation, { data, loading, error }] = useFillRolesMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      roles: // value for 'roles'
 *   },
 * });
 */
export function useFillRolesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<FillRolesMutation, FillRolesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<FillRolesMutation, FillRolesMutationVariables>(FillRolesDocument, options);
      }
export type FillRolesMutationHookResult = ReturnType<typeof useFillRolesMutation>;