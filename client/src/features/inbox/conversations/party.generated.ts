// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type PartyPersonFragment = { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null };

export type PartyEventFragment = { __typename: 'Event', id: string, title: string };

export type ConversationPartyFragment = { __typename: 'Conversation', id: string, correspondent: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } | null, event: { __typename: 'Event', id: string, title: string } | null };

export const PartyPersonFragmentDoc = gql`
    fragment PartyPerson on User {
  id
  displayName
  ...UserAvatar
}
    `;
export const PartyEventFragmentDoc = gql`
    fragment PartyEvent on Event {
  id
  title
}
    `;
export const ConversationPartyFragmentDoc = gql`
    fragment ConversationParty on Conversation {
  id
  correspondent {
    ...PartyPerson
  }
  event {
    ...PartyEvent
  }
}
    `;