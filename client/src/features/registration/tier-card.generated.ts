// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type TierCardFragment = { __typename: 'Tier', id: string, name: string, description: string | null, priceCents: number, nextPriceCents: number | null, nextPriceAt: string | null, quota: number | null, seatsLeft: number | null, needsAccessCode: boolean, availability: Types.Availability, closedReason: string | null };

export const TierCardFragmentDoc = gql`
    fragment TierCard on Tier {
  id
  name
  description
  priceCents
  nextPriceCents
  nextPriceAt
  quota
  seatsLeft
  needsAccessCode
  availability
  closedReason
}
    `;