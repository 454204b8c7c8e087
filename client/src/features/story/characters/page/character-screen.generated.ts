// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CharacterTiesFragmentDoc } from './character-ties.generated';
import { CharacterNameFragmentDoc } from '../../intrigues/intrigue-dialogs.generated';
import { AttachmentRowFragmentDoc } from '../../../../shared/attachments/attachment-row.generated';
import { CharacterSummaryFragmentDoc } from '../character-card.generated';
import { CastingFragmentDoc, CharacterPlayerFragmentDoc } from '../../casting/character-player.generated';
import { PlayerTextsFragmentDoc } from '../player-texts.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CharacterScreenQueryVariables = Exact<{
  id: string;
}>;


export type CharacterScreenQuery = { character: { __typename: 'Character', version: number | null, description: string | null, gender: Types.Gender | null, masterNotes: string | null, isInWhoIsWho: boolean | null, isRequired: boolean | null, isForAdults: boolean | null, sheetProblem: string | null, id: string, isGenerated: boolean | null, name: string, portraitId: string | null, isPublic: boolean, importance: Types.Importance | null, kind: Types.CharacterKind | null, writingStatus: Types.WritingStatus | null, background: string | null, motivations: Array<string> | null, secrets: Array<string> | null, costume: string | null, contentTags: Array<string> | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, writers: Array<{ __typename: 'User', id: string, displayName: string }> | null, factions: Array<{ __typename: 'Faction', id: string, name: string, membersText: string | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, documents: Array<{ __typename: 'Document', id: string, kind: Types.DocumentKind, title: string, isHeldBack: boolean, holder: { __typename: 'Character', id: string } | null, intendedCharacters: Array<{ __typename: 'Character', id: string }>, revealedTo: Array<{ __typename: 'Character', id: string }> }> | null, relationships: Array<{ __typename: 'Relationship', id: string, isSecret: boolean, textA: string | null, textB: string | null, characterA: { __typename: 'Character', id: string, name: string }, characterB: { __typename: 'Character', id: string, name: string } }> | null }, intrigues: Array<{ __typename: 'Intrigue', id: string, title: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, writer: { __typename: 'User', id: string, displayName: string } | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null } | null };

export type CharacterPageFragment = { __typename: 'Character', version: number | null, description: string | null, gender: Types.Gender | null, masterNotes: string | null, isInWhoIsWho: boolean | null, isRequired: boolean | null, isForAdults: boolean | null, sheetProblem: string | null, id: string, isGenerated: boolean | null, name: string, portraitId: string | null, isPublic: boolean, importance: Types.Importance | null, kind: Types.CharacterKind | null, writingStatus: Types.WritingStatus | null, background: string | null, motivations: Array<string> | null, secrets: Array<string> | null, costume: string | null, contentTags: Array<string> | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> | null, event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean }, writers: Array<{ __typename: 'User', id: string, displayName: string }> | null, factions: Array<{ __typename: 'Faction', id: string, name: string, membersText: string | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, documents: Array<{ __typename: 'Document', id: string, kind: Types.DocumentKind, title: string, isHeldBack: boolean, holder: { __typename: 'Character', id: string } | null, intendedCharacters: Array<{ __typename: 'Character', id: string }>, revealedTo: Array<{ __typename: 'Character', id: string }> }> | null, relationships: Array<{ __typename: 'Relationship', id: string, isSecret: boolean, textA: string | null, textB: string | null, characterA: { __typename: 'Character', id: string, name: string }, characterB: { __typename: 'Character', id: string, name: string } }> | null }, intrigues: Array<{ __typename: 'Intrigue', id: string, title: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, writer: { __typename: 'User', id: string, displayName: string } | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export type CharacterFormFragment = { __typename: 'Character', version: number | null, description: string | null, gender: Types.Gender | null, masterNotes: string | null, isInWhoIsWho: boolean | null, isRequired: boolean | null, isForAdults: boolean | null, sheetProblem: string | null, id: string, isGenerated: boolean | null, name: string, portraitId: string | null, isPublic: boolean, importance: Types.Importance | null, kind: Types.CharacterKind | null, writingStatus: Types.WritingStatus | null, background: string | null, motivations: Array<string> | null, secrets: Array<string> | null, costume: string | null, contentTags: Array<string> | null, writer: { __typename: 'User', id: string, displayName: string } | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null };

export type UpdateCharacterMutationVariables = Exact<{
  id: string;
  input: Types.UpdateCharacterInput;
}>;


export type UpdateCharacterMutation = { updateCharacter: { __typename: 'Character', version: number | null, description: string | null, gender: Types.Gender | null, masterNotes: string | null, isInWhoIsWho: boolean | null, isRequired: boolean | null, isForAdults: boolean | null, sheetProblem: string | null, id: string, isGenerated: boolean | null, name: string, portraitId: string | null, isPublic: boolean, importance: Types.Importance | null, kind: Types.CharacterKind | null, writingStatus: Types.WritingStatus | null, background: string | null, motivations: Array<string> | null, secrets: Array<string> | null, costume: string | null, contentTags: Array<string> | null, writer: { __typename: 'User', id: string, displayName: string } | null, assignments: Array<{ __typename: 'Assignment', id: string, gender: Types.Gender | null, sheetStatus: Types.SheetStatus, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage } | null, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null } };

export const CharacterFormFragmentDoc = gql`
    fragment CharacterForm on Character {
  ...CharacterSummary
  ...PlayerTexts
  version
  description
  gender
  masterNotes
  isInWhoIsWho
  isRequired
  isForAdults
  sheetProblem
}
    `;
export const CharacterPageFragmentDoc = gql`
    fragment CharacterPage on Character {
  ...CharacterForm
  ...CharacterTies
  attachments {
    ...AttachmentRow
  }
  event {
    id
    viewerCan {
      writeStory
    }
    writers {
      id
      displayName
    }
  }
}
    `;
export const CharacterScreenDocument = gql`
    query CharacterScreen($id: ID!) {
  character(id: $id) {
    ...CharacterPage
  }
}
    ${CharacterPageFragmentDoc}
${CharacterFormFragmentDoc}
${CharacterSummaryFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${PlayerTextsFragmentDoc}
${CharacterTiesFragmentDoc}
${CharacterNameFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useCharacterScreenQuery__
 *
 * To run a query within a React component, call `useCharacterScreenQuery` and pass it any options that fit your needs.
 * When your component renders, `useCharacterScreenQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCharacterScreenQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useCharacterScreenQuery(baseOptions: ApolloReactHooks.QueryHookOptions<CharacterScreenQuery, CharacterScreenQueryVariables> & ({ variables: CharacterScreenQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CharacterScreenQuery, CharacterScreenQueryVariables>(CharacterScreenDocument, options);
      }
export function useCharacterScreenLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CharacterScreenQuery, CharacterScreenQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CharacterScreenQuery, CharacterScreenQueryVariables>(CharacterScreenDocument, options);
        }
// @ts-ignore
export function useCharacterScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CharacterScreenQuery, CharacterScreenQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharacterScreenQuery, CharacterScreenQueryVariables>;
export function useCharacterScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharacterScreenQuery, CharacterScreenQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CharacterScreenQuery | undefined, CharacterScreenQueryVariables>;
export function useCharacterScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CharacterScreenQuery, CharacterScreenQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CharacterScreenQuery, CharacterScreenQueryVariables>(CharacterScreenDocument, options);
        }
export type CharacterScreenQueryHookResult = ReturnType<typeof useCharacterScreenQuery>;
export type CharacterScreenLazyQueryHookResult = ReturnType<typeof useCharacterScreenLazyQuery>;
export type CharacterScreenSuspenseQueryHookResult = ReturnType<typeof useCharacterScreenSuspenseQuery>;
export const UpdateCharacterDocument = gql`
    mutation UpdateCharacter($id: ID!, $input: UpdateCharacterInput!) {
  updateCharacter(id: $id, input: $input) {
    ...CharacterForm
  }
}
    ${CharacterFormFragmentDoc}
${CharacterSummaryFragmentDoc}
${CharacterPlayerFragmentDoc}
${CastingFragmentDoc}
${PlayerTextsFragmentDoc}`;

/**
 * __useUpdateCharacterMutation__
 *
 * To run a mutation, you first call `useUpdateCharacterMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateCharacterMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateCharacterMutation, { data, loading, error }] = useUpdateCharacterMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateCharacterMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateCharacterMutation, UpdateCharacterMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateCharacterMutation, UpdateCharacterMutationVariables>(UpdateCharacterDocument, options);
      }
export type UpdateCharacterMutationHookResult = ReturnType<typeof useUpdateCharacterMutation>;