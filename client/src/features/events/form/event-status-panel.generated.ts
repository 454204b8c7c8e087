// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type EventStatusPanelFragment = { __typename: 'Event', id: string, status: Types.EventStatus, displayStatus: Types.EventDisplayStatus };

export const EventStatusPanelFragmentDoc = gql`
    fragment EventStatusPanel on Event {
  id
  status
  ...EventStatusBadge
}
    `;