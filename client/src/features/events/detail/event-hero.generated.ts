// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type EventHeroFragment = { __typename: 'Event', id: string, title: string, visibility: Types.Visibility, displayStatus: Types.EventDisplayStatus, organizer: { __typename: 'User', id: string, displayName: string }, viewerCan: { __typename: 'EventAbilities', edit: boolean } };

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