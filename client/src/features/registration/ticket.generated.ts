// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type TicketFragment = { __typename: 'Registration', id: string, ticketUrl: string | null, checkedInAt: string | null, user: { __typename: 'User', id: string, displayName: string }, event: { __typename: 'Event', id: string, timeZone: string, displayStatus: Types.EventDisplayStatus } | null };

export const TicketFragmentDoc = gql`
    fragment Ticket on Registration {
  id
  ticketUrl
  checkedInAt
  user {
    id
    displayName
  }
  event {
    id
    timeZone
    displayStatus
  }
}
    `;