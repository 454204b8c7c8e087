// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type MySheetsFragment = { __typename: 'Event', id: string, title: string, timeZone: string, isWhoIsWhoOpen: boolean, viewerCanReadWhoIsWho: boolean, myRegistration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, sheets: Array<{ __typename: 'Sheet', publishedAt: string, isRead: boolean, id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, changes: Array<{ __typename: 'SheetChange', label: string, before: string | null, after: string | null }>, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, sheets: Array<{ __typename: 'Sheet', publishedAt: string, isRead: boolean, id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, changes: Array<{ __typename: 'SheetChange', label: string, before: string | null, after: string | null }>, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null }> };

export type SheetHolderFragment = { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, sheets: Array<{ __typename: 'Sheet', publishedAt: string, isRead: boolean, id: string, stage: Types.SheetStage, name: string, portraitId: string | null, description: string | null, contentTags: Array<string>, background: string | null, motivations: Array<string>, secrets: Array<string>, intrigueTexts: Array<string>, costume: string | null, changes: Array<{ __typename: 'SheetChange', label: string, before: string | null, after: string | null }>, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }>, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> | null, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null };

export const SheetHolderFragmentDoc = gql`
    fragment SheetHolder on Registration {
  id
  user {
    id
    firstName
  }
  ...Programme
  sheets {
    ...HeldSheet
  }
}
    `;
export const MySheetsFragmentDoc = gql`
    fragment MySheets on Event {
  id
  title
  timeZone
  isWhoIsWhoOpen
  viewerCanReadWhoIsWho
  myRegistration {
    ...SheetHolder
  }
  childRegistrations {
    ...SheetHolder
  }
}
    `;