// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type WriteToTeamLinkFragment = { __typename: 'Event', id: string, viewerIsOnTeam: boolean };

export const WriteToTeamLinkFragmentDoc = gql`
    fragment WriteToTeamLink on Event {
  id
  viewerIsOnTeam
}
    `;