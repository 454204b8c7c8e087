// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type EventFactsFragment = { __typename: 'Event', id: string, eventDate: string | null, timeZone: string, location: string | null, currentParticipants: number, maxParticipants: number, reservedSeats: number };

export const EventFactsFragmentDoc = gql`
    fragment EventFacts on Event {
  id
  eventDate
  timeZone
  location
  currentParticipants
  maxParticipants
  reservedSeats
}
    `;