// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type EventTiersFragment = { __typename: 'Event', id: string, timeZone: string, priceCents: number, maxParticipants: number, tiers: Array<{ __typename: 'Tier', id: string, version: number, name: string, description: string | null, priceCents: number, quota: number | null, heldSeats: number, opensAt: string | null, nextPriceCents: number | null, nextPriceAt: string | null, accessCode: string | null }> };

export type ManagedTierFragment = { __typename: 'Tier', id: string, version: number, name: string, description: string | null, priceCents: number, quota: number | null, heldSeats: number, opensAt: string | null, nextPriceCents: number | null, nextPriceAt: string | null, accessCode: string | null };

export const ManagedTierFragmentDoc = gql`
    fragment ManagedTier on Tier {
  id
  version
  name
  description
  priceCents
  quota
  heldSeats
  opensAt
  nextPriceCents
  nextPriceAt
  accessCode
}
    `;
export const EventTiersFragmentDoc = gql`
    fragment EventTiers on Event {
  id
  timeZone
  priceCents
  maxParticipants
  tiers {
    ...ManagedTier
  }
}
    `;