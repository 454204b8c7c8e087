// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type MessageCardFragment = { __typename: 'Communication', id: string, subject: string, content: string, recipientType: Types.RecipientType, recipientCount: number, isUrgent: boolean, createdAt: string, sender: { __typename: 'User', id: string, displayName: string } };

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