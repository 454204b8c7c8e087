// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
/** The stored status, refined by the clock and the seats. */
export type EventDisplayStatus =
  | 'CANCELLED'
  | 'COMPLETED'
  | 'CONFIRMED'
  | 'FULL'
  | 'ONGOING'
  | 'PLANNED';

export type EventStatusBadgeFragment = { __typename: 'Event', id: string, displayStatus: EventDisplayStatus };

export const EventStatusBadgeFragmentDoc = gql`
    fragment EventStatusBadge on Event {
  id
  displayStatus
}
    `;