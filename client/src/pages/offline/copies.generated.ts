// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { HandoutFragmentDoc, EventHandoutsFragmentDoc } from '../../features/sheets/handouts/handouts.generated';
import { AttachmentRowFragmentDoc } from '../../shared/attachments/attachment-row.generated';
import { TicketFragmentDoc } from '../../features/registration/ticket.generated';
import { ProgrammeEntryFragmentDoc, ProgrammeFragmentDoc } from '../../features/sheets/programme/programme.generated';
import { SheetBookFragmentDoc } from '../../features/sheets/sheet-book.generated';
import { ArrivalFragmentDoc } from '../../features/check-in/check-in.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RegisteredEventsQueryVariables = Exact<{
  page: number;
}>;


export type RegisteredEventsQuery = { myRegistrations: { __typename: 'RegistrationPage', total: number, items: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, event: { __typename: 'Event', id: string, revision: number, displayStatus: Types.EventDisplayStatus, endsAt: string | null } | null }> } };

export type PlayerCopyQueryVariables = Exact<{
  id: string;
}>;


export type PlayerCopyQuery = { event: { __typename: 'Event', location: string | null, description: string | null, specialRequirements: string | null, equipmentProvided: string | null, id: string, title: string, eventDate: string | null, timeZone: string, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, ticketUrl: string | null, checkedInAt: string | null, user: { __typename: 'User', id: string, firstName: string, displayName: string }, sheets: Array<{ __typename: 'Sheet', id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null, event: { __typename: 'Event', id: string, timeZone: string, displayStatus: Types.EventDisplayStatus } | null, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, ticketUrl: string | null, checkedInAt: string | null, user: { __typename: 'User', id: string, firstName: string, displayName: string }, sheets: Array<{ __typename: 'Sheet', id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null, event: { __typename: 'Event', id: string, timeZone: string, displayStatus: Types.EventDisplayStatus } | null, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> } | null };

export type CopiedEventFragment = { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string };

export type CopiedSeatFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, ticketUrl: string | null, checkedInAt: string | null, user: { __typename: 'User', id: string, firstName: string, displayName: string }, sheets: Array<{ __typename: 'Sheet', id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null, event: { __typename: 'Event', id: string, timeZone: string, displayStatus: Types.EventDisplayStatus } | null, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null };

export type TeamAccessQueryVariables = Exact<{
  id: string;
}>;


export type TeamAccessQuery = { event: { __typename: 'Event', id: string, revision: number, viewerCan: { __typename: 'EventAbilities', readStory: boolean, readRegistrations: boolean } } | null };

export type TeamCopyQueryVariables = Exact<{
  id: string;
  readStory: boolean;
  readRegistrations: boolean;
}>;


export type TeamCopyQuery = { event: { __typename: 'Event', secretsWouldSpoilViewer: boolean, id: string, title: string, eventDate: string | null, timeZone: string, registrations?: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, isMinor: boolean, checkedInAt: string | null, user: { __typename: 'User', id: string, displayName: string }, tier: { __typename: 'Tier', id: string, name: string } | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, checkedInBy: { __typename: 'User', id: string, displayName: string } | null }> | null, phases?: Array<{ __typename: 'GamePhase', id: string, title: string, description: string | null, brief: string | null, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, place: { __typename: 'StoryEntry', id: string, title: string } | null, characters: Array<{ __typename: 'Character', id: string, name: string }> }> | null, characters?: Array<{ __typename: 'Character', id: string, name: string, masterNotes: string | null, assignments: Array<{ __typename: 'Assignment', id: string, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, displayName: string } }, sheet: { __typename: 'Sheet', id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> } | null }> | null }> } | null };

export type UnpublishedSheetQueryVariables = Exact<{
  id: string;
}>;


export type UnpublishedSheetQuery = { sheetPreview: { __typename: 'Sheet', id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> } };

export const CopiedEventFragmentDoc = gql`
    fragment CopiedEvent on Event {
  id
  title
  eventDate
  timeZone
}
    `;
export const CopiedSeatFragmentDoc = gql`
    fragment CopiedSeat on Registration {
  id
  status
  pendingReason
  waitingPosition
  user {
    id
    firstName
  }
  ...Ticket
  ...Programme
  sheets {
    ...SheetBook
  }
}
    `;
export const RegisteredEventsDocument = gql`
    query RegisteredEvents($page: Int!) {
  myRegistrations(page: $page, limit: 50) {
    total
    items {
      id
      status
      event {
        id
        revision
        displayStatus
        endsAt
      }
    }
  }
}
    `;

/**
 * __useRegisteredEventsQuery__
 *
 * To run a query within a React component, call `useRegisteredEventsQuery` and pass it any options that fit your needs.
 * When your component renders, `useRegisteredEventsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRegisteredEventsQuery({
 *   variables: {
 *      page: // value for 'page'
 *   },
 * });
 */
export function useRegisteredEventsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RegisteredEventsQuery, RegisteredEventsQueryVariables> & ({ variables: RegisteredEventsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RegisteredEventsQuery, RegisteredEventsQueryVariables>(RegisteredEventsDocument, options);
      }
export function useRegisteredEventsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RegisteredEventsQuery, RegisteredEventsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RegisteredEventsQuery, RegisteredEventsQueryVariables>(RegisteredEventsDocument, options);
        }
// @ts-ignore
export function useRegisteredEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RegisteredEventsQuery, RegisteredEventsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RegisteredEventsQuery, RegisteredEventsQueryVariables>;
export function useRegisteredEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RegisteredEventsQuery, RegisteredEventsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RegisteredEventsQuery | undefined, RegisteredEventsQueryVariables>;
export function useRegisteredEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RegisteredEventsQuery, RegisteredEventsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RegisteredEventsQuery, RegisteredEventsQueryVariables>(RegisteredEventsDocument, options);
        }
export type RegisteredEventsQueryHookResult = ReturnType<typeof useRegisteredEventsQuery>;
export type RegisteredEventsLazyQueryHookResult = ReturnType<typeof useRegisteredEventsLazyQuery>;
export type RegisteredEventsSuspenseQueryHookResult = ReturnType<typeof useRegisteredEventsSuspenseQuery>;
export const PlayerCopyDocument = gql`
    query PlayerCopy($id: ID!) {
  event(id: $id) {
    ...CopiedEvent
    location
    description
    specialRequirements
    equipmentProvided
    ...EventHandouts
    myRegistration {
      ...CopiedSeat
    }
    childRegistrations {
      ...CopiedSeat
    }
  }
}
    ${CopiedEventFragmentDoc}
${EventHandoutsFragmentDoc}
${HandoutFragmentDoc}
${AttachmentRowFragmentDoc}
${CopiedSeatFragmentDoc}
${TicketFragmentDoc}
${ProgrammeFragmentDoc}
${ProgrammeEntryFragmentDoc}
${SheetBookFragmentDoc}`;

/**
 * __usePlayerCopyQuery__
 *
 * To run a query within a React component, call `usePlayerCopyQuery` and pass it any options that fit your needs.
 * When your component renders, `usePlayerCopyQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePlayerCopyQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function usePlayerCopyQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PlayerCopyQuery, PlayerCopyQueryVariables> & ({ variables: PlayerCopyQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PlayerCopyQuery, PlayerCopyQueryVariables>(PlayerCopyDocument, options);
      }
export function usePlayerCopyLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PlayerCopyQuery, PlayerCopyQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PlayerCopyQuery, PlayerCopyQueryVariables>(PlayerCopyDocument, options);
        }
// @ts-ignore
export function usePlayerCopySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PlayerCopyQuery, PlayerCopyQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlayerCopyQuery, PlayerCopyQueryVariables>;
export function usePlayerCopySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlayerCopyQuery, PlayerCopyQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlayerCopyQuery | undefined, PlayerCopyQueryVariables>;
export function usePlayerCopySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlayerCopyQuery, PlayerCopyQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PlayerCopyQuery, PlayerCopyQueryVariables>(PlayerCopyDocument, options);
        }
export type PlayerCopyQueryHookResult = ReturnType<typeof usePlayerCopyQuery>;
export type PlayerCopyLazyQueryHookResult = ReturnType<typeof usePlayerCopyLazyQuery>;
export type PlayerCopySuspenseQueryHookResult = ReturnType<typeof usePlayerCopySuspenseQuery>;
export const TeamAccessDocument = gql`
    query TeamAccess($id: ID!) {
  event(id: $id) {
    id
    revision
    viewerCan {
      readStory
      readRegistrations
    }
  }
}
    `;

/**
 * __useTeamAccessQuery__
 *
 * To run a query within a React component, call `useTeamAccessQuery` and pass it any options that fit your needs.
 * When your component renders, `useTeamAccessQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTeamAccessQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useTeamAccessQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TeamAccessQuery, TeamAccessQueryVariables> & ({ variables: TeamAccessQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TeamAccessQuery, TeamAccessQueryVariables>(TeamAccessDocument, options);
      }
export function useTeamAccessLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TeamAccessQuery, TeamAccessQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TeamAccessQuery, TeamAccessQueryVariables>(TeamAccessDocument, options);
        }
// @ts-ignore
export function useTeamAccessSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TeamAccessQuery, TeamAccessQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamAccessQuery, TeamAccessQueryVariables>;
export function useTeamAccessSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamAccessQuery, TeamAccessQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamAccessQuery | undefined, TeamAccessQueryVariables>;
export function useTeamAccessSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamAccessQuery, TeamAccessQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TeamAccessQuery, TeamAccessQueryVariables>(TeamAccessDocument, options);
        }
export type TeamAccessQueryHookResult = ReturnType<typeof useTeamAccessQuery>;
export type TeamAccessLazyQueryHookResult = ReturnType<typeof useTeamAccessLazyQuery>;
export type TeamAccessSuspenseQueryHookResult = ReturnType<typeof useTeamAccessSuspenseQuery>;
export const TeamCopyDocument = gql`
    query TeamCopy($id: ID!, $readStory: Boolean!, $readRegistrations: Boolean!) {
  event(id: $id) {
    ...CopiedEvent
    secretsWouldSpoilViewer
    registrations @include(if: $readRegistrations) {
      ...Arrival
    }
    phases @include(if: $readStory) {
      id
      title
      description
      brief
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
        id
        name
      }
    }
    characters @include(if: $readStory) {
      id
      name
      masterNotes
      assignments {
        id
        registration {
          id
          user {
            id
            displayName
          }
        }
        sheet {
          ...SheetBook
        }
      }
    }
  }
}
    ${CopiedEventFragmentDoc}
${ArrivalFragmentDoc}
${SheetBookFragmentDoc}
${HandoutFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useTeamCopyQuery__
 *
 * To run a query within a React component, call `useTeamCopyQuery` and pass it any options that fit your needs.
 * When your component renders, `useTeamCopyQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTeamCopyQuery({
 *   variables: {
 *      id: // value for 'id'
 *      readStory: // value for 'readStory'
 *      readRegistrations: // value for 'readRegistrations'
 *   },
 * });
 */
export function useTeamCopyQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TeamCopyQuery, TeamCopyQueryVariables> & ({ variables: TeamCopyQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TeamCopyQuery, TeamCopyQueryVariables>(TeamCopyDocument, options);
      }
export function useTeamCopyLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TeamCopyQuery, TeamCopyQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TeamCopyQuery, TeamCopyQueryVariables>(TeamCopyDocument, options);
        }
// @ts-ignore
export function useTeamCopySuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TeamCopyQuery, TeamCopyQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamCopyQuery, TeamCopyQueryVariables>;
export function useTeamCopySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamCopyQuery, TeamCopyQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamCopyQuery | undefined, TeamCopyQueryVariables>;
export function useTeamCopySuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamCopyQuery, TeamCopyQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TeamCopyQuery, TeamCopyQueryVariables>(TeamCopyDocument, options);
        }
export type TeamCopyQueryHookResult = ReturnType<typeof useTeamCopyQuery>;
export type TeamCopyLazyQueryHookResult = ReturnType<typeof useTeamCopyLazyQuery>;
export type TeamCopySuspenseQueryHookResult = ReturnType<typeof useTeamCopySuspenseQuery>;
export const UnpublishedSheetDocument = gql`
    query UnpublishedSheet($id: ID!) {
  sheetPreview(characterId: $id) {
    ...SheetBook
  }
}
    ${SheetBookFragmentDoc}
${HandoutFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useUnpublishedSheetQuery__
 *
 * To run a query within a React component, call `useUnpublishedSheetQuery` and pass it any options that fit your needs.
 * When your component renders, `useUnpublishedSheetQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useUnpublishedSheetQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useUnpublishedSheetQuery(baseOptions: ApolloReactHooks.QueryHookOptions<UnpublishedSheetQuery, UnpublishedSheetQueryVariables> & ({ variables: UnpublishedSheetQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<UnpublishedSheetQuery, UnpublishedSheetQueryVariables>(UnpublishedSheetDocument, options);
      }
export function useUnpublishedSheetLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<UnpublishedSheetQuery, UnpublishedSheetQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<UnpublishedSheetQuery, UnpublishedSheetQueryVariables>(UnpublishedSheetDocument, options);
        }
// @ts-ignore
export function useUnpublishedSheetSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<UnpublishedSheetQuery, UnpublishedSheetQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UnpublishedSheetQuery, UnpublishedSheetQueryVariables>;
export function useUnpublishedSheetSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UnpublishedSheetQuery, UnpublishedSheetQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UnpublishedSheetQuery | undefined, UnpublishedSheetQueryVariables>;
export function useUnpublishedSheetSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UnpublishedSheetQuery, UnpublishedSheetQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<UnpublishedSheetQuery, UnpublishedSheetQueryVariables>(UnpublishedSheetDocument, options);
        }
export type UnpublishedSheetQueryHookResult = ReturnType<typeof useUnpublishedSheetQuery>;
export type UnpublishedSheetLazyQueryHookResult = ReturnType<typeof useUnpublishedSheetLazyQuery>;
export type UnpublishedSheetSuspenseQueryHookResult = ReturnType<typeof useUnpublishedSheetSuspenseQuery>;