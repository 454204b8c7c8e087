// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type EventTilesFragment = { __typename: 'Event', id: string, durationHours: number, endsAt: string | null, eventDate: string | null, timeZone: string, location: string | null, currentParticipants: number, maxParticipants: number, reservedSeats: number };

export const EventTilesFragmentDoc = gql`
    fragment EventTiles on Event {
  id
  durationHours
  endsAt
  ...EventFacts
}
    `;