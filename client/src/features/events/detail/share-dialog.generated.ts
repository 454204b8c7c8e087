// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type ShareDialogFragment = { __typename: 'Event', id: string, title: string, description: string | null, visibility: Types.Visibility };

export const ShareDialogFragmentDoc = gql`
    fragment ShareDialog on Event {
  id
  title
  description
  visibility
}
    `;