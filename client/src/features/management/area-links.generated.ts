// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type AreaLinksFragment = { __typename: 'Event', id: string, involvesMoney: boolean, viewerCan: { __typename: 'EventAbilities', manage: boolean, edit: boolean, readRegistrations: boolean, manageRegistrations: boolean, manageMoney: boolean, readStory: boolean, writeStory: boolean, readMessages: boolean, readStats: boolean, inviteGuests: boolean } };

export const AreaLinksFragmentDoc = gql`
    fragment AreaLinks on Event {
  id
  involvesMoney
  viewerCan {
    manage
    edit
    readRegistrations
    manageRegistrations
    manageMoney
    readStory
    writeStory
    readMessages
    readStats
    inviteGuests
  }
}
    `;