// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type EventShortcutsFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', readStory: boolean, writeStory: boolean, readStats: boolean } };

export const EventShortcutsFragmentDoc = gql`
    fragment EventShortcuts on Event {
  id
  viewerCan {
    readStory
    writeStory
    readStats
  }
}
    `;