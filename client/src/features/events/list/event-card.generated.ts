// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type EventCardFragment = { __typename: 'Event', id: string, title: string, description: string | null, coverThumbnailUrl: string | null, priceCents: number, highestPriceCents: number | null, visibility: Types.Visibility, difficulty: Types.Level, tags: Array<string>, eventDate: string | null, timeZone: string, location: string | null, currentParticipants: number, maxParticipants: number, reservedSeats: number, displayStatus: Types.EventDisplayStatus, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null } | null };

export const EventCardFragmentDoc = gql`
    fragment EventCard on Event {
  id
  title
  description
  coverThumbnailUrl
  priceCents
  highestPriceCents
  visibility
  difficulty
  tags
  myRegistration {
    id
    status
    pendingReason
    waitingPosition
  }
  ...EventFacts
  ...EventStatusBadge
}
    `;