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

export type EventStatus =
  | 'CANCELLED'
  | 'COMPLETED'
  | 'CONFIRMED'
  | 'PLANNED';

export type EventStatusPanelFragment = { __typename: 'Event', id: string, status: EventStatus, displayStatus: EventDisplayStatus };

export const EventStatusPanelFragmentDoc = gql`
    fragment EventStatusPanel on Event {
  id
  status
  ...EventStatusBadge
}
    `;