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

export type Visibility =
  /** For the team, invitees and registrants only. Also serves as a draft. */
  | 'PRIVATE'
  /** Listed. */
  | 'PUBLIC'
  /** Unlisted, open to signed-in users who hold the link. */
  | 'RESTRICTED';

export type EventHeroFragment = { __typename: 'Event', id: string, title: string, visibility: Visibility, displayStatus: EventDisplayStatus, organizer: { __typename: 'User', id: string, displayName: string }, viewerCan: { __typename: 'EventAbilities', edit: boolean } };

export const EventHeroFragmentDoc = gql`
    fragment EventHero on Event {
  id
  title
  visibility
  organizer {
    id
    displayName
  }
  viewerCan {
    edit
  }
  ...EventStatusBadge
}
    `;