// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { CharacterNameFragmentDoc } from '../intrigues/intrigue-dialogs.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TimelineFragment = { __typename: 'Event', id: string, eventDate: string | null, endsAt: string | null, timeZone: string, characters: Array<{ __typename: 'Character', kind: Types.CharacterKind | null, id: string, name: string, assignments: Array<{ __typename: 'Assignment', id: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } }> | null }>, phases: Array<{ __typename: 'GamePhase', id: string, version: number, isGenerated: boolean, title: string, type: Types.PhaseType, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, excused: Array<{ __typename: 'Registration', id: string }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }>, clashes: Array<{ __typename: 'PhaseClash', character: { __typename: 'Character', id: string, name: string }, otherCharacter: { __typename: 'Character', id: string, name: string }, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } | null, phase: { __typename: 'GamePhase', id: string, title: string, place: { __typename: 'StoryEntry', id: string, title: string } | null } }> }> | null };

export type PerformerFragment = { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } };

export type PhaseFragment = { __typename: 'GamePhase', id: string, version: number, isGenerated: boolean, title: string, type: Types.PhaseType, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, excused: Array<{ __typename: 'Registration', id: string }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }>, clashes: Array<{ __typename: 'PhaseClash', character: { __typename: 'Character', id: string, name: string }, otherCharacter: { __typename: 'Character', id: string, name: string }, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } | null, phase: { __typename: 'GamePhase', id: string, title: string, place: { __typename: 'StoryEntry', id: string, title: string } | null } }> };

export type CreateGamePhaseMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateGamePhaseInput;
}>;


export type CreateGamePhaseMutation = { createGamePhase: { __typename: 'GamePhase', id: string, version: number, isGenerated: boolean, title: string, type: Types.PhaseType, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, excused: Array<{ __typename: 'Registration', id: string }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }>, clashes: Array<{ __typename: 'PhaseClash', character: { __typename: 'Character', id: string, name: string }, otherCharacter: { __typename: 'Character', id: string, name: string }, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } | null, phase: { __typename: 'GamePhase', id: string, title: string, place: { __typename: 'StoryEntry', id: string, title: string } | null } }> } };

export type UpdateGamePhaseMutationVariables = Exact<{
  id: string;
  input: Types.UpdateGamePhaseInput;
}>;


export type UpdateGamePhaseMutation = { updateGamePhase: { __typename: 'GamePhase', id: string, version: number, isGenerated: boolean, title: string, type: Types.PhaseType, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, excused: Array<{ __typename: 'Registration', id: string }>, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }>, clashes: Array<{ __typename: 'PhaseClash', character: { __typename: 'Character', id: string, name: string }, otherCharacter: { __typename: 'Character', id: string, name: string }, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } } | null, phase: { __typename: 'GamePhase', id: string, title: string, place: { __typename: 'StoryEntry', id: string, title: string } | null } }> } };

export const PerformerFragmentDoc = gql`
    fragment Performer on Registration {
  id
  user {
    id
    displayName
  }
}
    `;
export const PhaseFragmentDoc = gql`
    fragment Phase on GamePhase {
  id
  version
  isGenerated
  title
  type
  description
  brief
  excused {
    id
  }
  day
  startTime
  durationMinutes
  startsAt
  endsAt
  place {
    id
    title
  }
  characters {
    ...CharacterName
  }
  clashes {
    character {
      ...CharacterName
    }
    otherCharacter {
      ...CharacterName
    }
    registration {
      ...Performer
    }
    phase {
      id
      title
      place {
        id
        title
      }
    }
  }
}
    `;
export const TimelineFragmentDoc = gql`
    fragment Timeline on Event {
  id
  eventDate
  endsAt
  timeZone
  characters {
    ...CharacterName
    kind
    assignments {
      id
      registration {
        ...Performer
      }
    }
  }
  phases {
    ...Phase
  }
}
    `;
export const CreateGamePhaseDocument = gql`
    mutation CreateGamePhase($eventId: ID!, $input: CreateGamePhaseInput!) {
  createGamePhase(eventId: $eventId, input: $input) {
    ...Phase
  }
}
    ${PhaseFragmentDoc}
${CharacterNameFragmentDoc}
${PerformerFragmentDoc}`;

/**
 * __useCreateGamePhaseMutation__
 *
 * To run a mutation, you first call `useCreateGamePhaseMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateGamePhaseMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createGamePhaseMutation, { data, loading, error }] = useCreateGamePhaseMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateGamePhaseMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateGamePhaseMutation, CreateGamePhaseMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateGamePhaseMutation, CreateGamePhaseMutationVariables>(CreateGamePhaseDocument, options);
      }
export type CreateGamePhaseMutationHookResult = ReturnType<typeof useCreateGamePhaseMutation>;
export const UpdateGamePhaseDocument = gql`
    mutation UpdateGamePhase($id: ID!, $input: UpdateGamePhaseInput!) {
  updateGamePhase(id: $id, input: $input) {
    ...Phase
  }
}
    ${PhaseFragmentDoc}
${CharacterNameFragmentDoc}
${PerformerFragmentDoc}`;

/**
 * __useUpdateGamePhaseMutation__
 *
 * To run a mutation, you first call `useUpdateGamePhaseMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateGamePhaseMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateGamePhaseMutation, { data, loading, error }] = useUpdateGamePhaseMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateGamePhaseMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateGamePhaseMutation, UpdateGamePhaseMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateGamePhaseMutation, UpdateGamePhaseMutationVariables>(UpdateGamePhaseDocument, options);
      }
export type UpdateGamePhaseMutationHookResult = ReturnType<typeof useUpdateGamePhaseMutation>;