// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type EventTabsFragment = { __typename: 'Event', id: string, secretsWouldSpoilViewer: boolean, description: string | null, difficulty: Types.Level, tags: Array<string>, viewerCan: { __typename: 'EventAbilities', readStory: boolean, readRegistrations: boolean, readMessages: boolean, manageRegistrations: boolean, readHealth: boolean } };

export const EventTabsFragmentDoc = gql`
    fragment EventTabs on Event {
  id
  secretsWouldSpoilViewer
  viewerCan {
    readStory
    readRegistrations
    readMessages
  }
  ...EventOverview
  ...ParticipantsEvent
}
    `;