// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type EventInformationFragment = { __typename: 'Event', id: string, difficulty: Types.Level, theme: string | null, priceCents: number, highestPriceCents: number | null, minParticipants: number, specialRequirements: string | null, equipmentProvided: string | null, cancellationPolicy: string | null, freeCancellationUntil: string | null, timeZone: string, tags: Array<string>, refundSchedule: Array<{ __typename: 'RefundPeriod', until: string, percent: number }> };

export const EventInformationFragmentDoc = gql`
    fragment EventInformation on Event {
  id
  difficulty
  theme
  priceCents
  highestPriceCents
  minParticipants
  specialRequirements
  equipmentProvided
  cancellationPolicy
  freeCancellationUntil
  refundSchedule {
    until
    percent
  }
  timeZone
  tags
}
    `;