// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type MySheetsFragment = { __typename: 'Event', id: string, title: string, timeZone: string, myRegistration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, sheets: Array<{ __typename: 'Sheet', id: string, name: string, description: string | null, background: string | null, secrets: Array<string>, intrigueTexts: Array<string>, publishedAt: string, isRead: boolean, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }> }> | null } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, sheets: Array<{ __typename: 'Sheet', id: string, name: string, description: string | null, background: string | null, secrets: Array<string>, intrigueTexts: Array<string>, publishedAt: string, isRead: boolean, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }> }> | null }> };

export type SheetHolderFragment = { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, sheets: Array<{ __typename: 'Sheet', id: string, name: string, description: string | null, background: string | null, secrets: Array<string>, intrigueTexts: Array<string>, publishedAt: string, isRead: boolean, factions: Array<{ __typename: 'SheetFaction', name: string, description: string | null, membersText: string | null, isSecret: boolean, fellows: Array<string> }>, relationships: Array<{ __typename: 'SheetRelationship', name: string, text: string }> }> | null };

export const SheetHolderFragmentDoc = gql`
    fragment SheetHolder on Registration {
  id
  user {
    id
    firstName
  }
  sheets {
    ...SheetBook
  }
}
    `;
export const MySheetsFragmentDoc = gql`
    fragment MySheets on Event {
  id
  title
  timeZone
  myRegistration {
    ...SheetHolder
  }
  childRegistrations {
    ...SheetHolder
  }
}
    `;