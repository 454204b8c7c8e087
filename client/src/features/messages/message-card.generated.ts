// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type RecipientType =
  /** Every active account. */
  | 'ALL_USERS'
  /** The event's team. */
  | 'ORGANIZERS'
  /** The event's confirmed registrants. */
  | 'PARTICIPANTS';

export type MessageCardFragment = { __typename: 'Communication', id: string, subject: string, content: string, recipientType: RecipientType, recipientCount: number, isUrgent: boolean, createdAt: string, sender: { __typename: 'User', id: string, displayName: string } };

export const MessageCardFragmentDoc = gql`
    fragment MessageCard on Communication {
  id
  subject
  content
  recipientType
  recipientCount
  isUrgent
  createdAt
  sender {
    id
    displayName
  }
}
    `;