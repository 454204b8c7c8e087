// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type CalendarLinkFragment = { __typename: 'Event', id: string, calendarUrl: string | null, displayStatus: Types.EventDisplayStatus };

export const CalendarLinkFragmentDoc = gql`
    fragment CalendarLink on Event {
  id
  calendarUrl
  displayStatus
}
    `;