// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type EventHeroFragment = { __typename: 'Event', id: string, title: string, description: string | null, theme: string | null, difficulty: Types.Level, visibility: Types.Visibility, coverUrl: string | null, coverThumbnailUrl: string | null, averageRating: number | null, ratingCount: number, displayStatus: Types.EventDisplayStatus, organizer: { __typename: 'User', id: string, displayName: string }, viewerCan: { __typename: 'EventAbilities', edit: boolean, readStory: boolean } };

export const EventHeroFragmentDoc = gql`
    fragment EventHero on Event {
  id
  title
  description
  theme
  difficulty
  visibility
  coverUrl
  coverThumbnailUrl
  averageRating
  ratingCount
  organizer {
    id
    displayName
  }
  ...EventStatusBadge
  ...HeroButtons
}
    `;