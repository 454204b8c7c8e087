// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type AttachmentRowFragment = { __typename: 'Attachment', id: string, name: string, contentType: string, size: number };

export const AttachmentRowFragmentDoc = gql`
    fragment AttachmentRow on Attachment {
  id
  name
  contentType
  size
}
    `;