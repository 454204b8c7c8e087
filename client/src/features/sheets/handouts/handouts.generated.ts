// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type HandoutFragment = { __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> };

export type EventHandoutsFragment = { __typename: 'Event', id: string, timeZone: string, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }> };

export const HandoutFragmentDoc = gql`
    fragment Handout on Handout {
  documentId
  kind
  title
  text
  isCommon
  revealedAt
  attachments {
    ...AttachmentRow
  }
}
    `;
export const EventHandoutsFragmentDoc = gql`
    fragment EventHandouts on Event {
  id
  timeZone
  handouts {
    ...Handout
  }
}
    `;