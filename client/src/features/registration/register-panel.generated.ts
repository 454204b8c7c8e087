// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type RegisterPanelFragment = { __typename: 'Event', id: string, timeZone: string, priceCents: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, registrationMode: Types.RegistrationMode, registrationDeadline: string | null, secondsUntilOpening: number | null, cancellationMessage: string | null, minimumAge: number | null, freeCancellationUntil: string | null, cancellationPolicy: string | null, paymentTerms: { __typename: 'PaymentTerms', collectsOnline: boolean, membershipCents: number, depositCents: number }, viewerCan: { __typename: 'EventAbilities', edit: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, description: string | null, priceCents: number, nextPriceCents: number | null, nextPriceAt: string | null, quota: number | null, seatsLeft: number | null, needsAccessCode: boolean, availability: Types.Availability, closedReason: string | null }>, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } }>, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null };

export type MyRegistrationFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } };

export const MyRegistrationFragmentDoc = gql`
    fragment MyRegistration on Registration {
  id
  status
  pendingReason
  holdUntil
  waitingPosition
  waitsTogether
  awaitsAnswers
  lotteryRank
  priceCents
  user {
    id
    firstName
  }
  waitingRelatives {
    id
    firstName
  }
  missing {
    kind
    label
  }
  tier {
    id
    name
  }
  sheets {
    id
  }
  viewerCan {
    cancel
    cancelFreely
    acceptOffer
    waitTogether
    wish
  }
}
    `;
export const RegisterPanelFragmentDoc = gql`
    fragment RegisterPanel on Event {
  id
  timeZone
  priceCents
  displayStatus
  availability
  closedReason
  registrationMode
  registrationDeadline
  secondsUntilOpening
  cancellationMessage
  minimumAge
  paymentTerms {
    collectsOnline
    membershipCents
    depositCents
  }
  viewerCan {
    edit
  }
  tiers {
    ...TierCard
  }
  myRegistration {
    ...MyRegistration
  }
  childRegistrations {
    ...MyRegistration
  }
  ...CancellationTerms
  ...LotteryResult
}
    `;