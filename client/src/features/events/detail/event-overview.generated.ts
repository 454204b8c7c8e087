// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type EventOverviewFragment = { __typename: 'Event', id: string, description: string | null, difficulty: Types.Level, theme: string | null, priceCents: number, highestPriceCents: number | null, minParticipants: number, specialRequirements: string | null, equipmentProvided: string | null, cancellationPolicy: string | null, freeCancellationUntil: string | null, timeZone: string, tags: Array<string>, refundSchedule: Array<{ __typename: 'RefundPeriod', until: string, percent: number }> };

export const EventOverviewFragmentDoc = gql`
    fragment EventOverview on Event {
  id
  description
  ...EventInformation
}
    `;