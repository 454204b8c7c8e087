// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type ParticipantFragment = { __typename: 'Registration', isUnclaimed: boolean, isMinor: boolean, waitsTogether: boolean, id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, lotteryRank: number | null, waitingRelatives: Array<{ __typename: 'User', id: string, displayName: string }>, guardianConsent?: { __typename: 'GuardianConsent', email: string | null } | null, user: { __typename: 'User', id: string, displayName: string, username: string | null, email?: string | null, initials: string, avatarUrl: string | null }, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, decide: boolean, offerSeat: boolean, changeTier: boolean } };

export type ParticipantStandingFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, lotteryRank: number | null, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, decide: boolean, offerSeat: boolean, changeTier: boolean } };

export const ParticipantStandingFragmentDoc = gql`
    fragment ParticipantStanding on Registration {
  id
  status
  pendingReason
  holdUntil
  waitingPosition
  lotteryRank
  tier {
    id
    name
  }
  viewerCan {
    cancel
    decide
    offerSeat
    changeTier
  }
}
    `;
export const ParticipantFragmentDoc = gql`
    fragment Participant on Registration {
  ...ParticipantStanding
  isUnclaimed
  isMinor
  waitsTogether
  waitingRelatives {
    id
    displayName
  }
  guardianConsent @include(if: $withAddresses) {
    email
  }
  user {
    id
    displayName
    username
    ...UserAvatar
    email @include(if: $withAddresses)
  }
}
    `;