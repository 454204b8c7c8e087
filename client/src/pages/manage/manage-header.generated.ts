// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type ManageHeaderFragment = { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, visibility: Types.Visibility, displayStatus: Types.EventDisplayStatus };

export const ManageHeaderFragmentDoc = gql`
    fragment ManageHeader on Event {
  id
  title
  eventDate
  timeZone
  visibility
  ...EventStatusBadge
}
    `;