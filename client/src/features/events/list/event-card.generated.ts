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

export type EventCardFragment = { __typename: 'Event', id: string, title: string, description: string | null, priceCents: number, eventDate: string | null, timeZone: string, location: string | null, currentParticipants: number, maxParticipants: number, displayStatus: EventDisplayStatus };

export const EventCardFragmentDoc = gql`
    fragment EventCard on Event {
  id
  title
  description
  priceCents
  ...EventFacts
  ...EventStatusBadge
}
    `;