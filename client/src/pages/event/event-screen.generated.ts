// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type EventScreenFragment = { __typename: 'Event', id: string, title: string, revision: number, displayStatus: Types.EventDisplayStatus, minimumAge: number | null, contentWarnings: Array<string>, viewerCanRate: boolean, description: string | null, theme: string | null, difficulty: Types.Level, visibility: Types.Visibility, coverUrl: string | null, coverThumbnailUrl: string | null, averageRating: number | null, ratingCount: number, durationHours: number, endsAt: string | null, timeZone: string, priceCents: number, availability: Types.Availability, closedReason: string | null, registrationMode: Types.RegistrationMode, registrationDeadline: string | null, secondsUntilOpening: number | null, cancellationMessage: string | null, calendarUrl: string | null, viewerIsOnTeam: boolean, currentParticipants: number, secretsWouldSpoilViewer: boolean, eventDate: string | null, location: string | null, maxParticipants: number, reservedSeats: number, freeCancellationUntil: string | null, cancellationPolicy: string | null, highestPriceCents: number | null, minParticipants: number, specialRequirements: string | null, equipmentProvided: string | null, tags: Array<string>, participationRate: number | null, daysRemaining: number | null, version: number, freeCancellationHours: number, status: Types.EventStatus, viewerCan: { __typename: 'EventAbilities', manage: boolean, edit: boolean, readStory: boolean, writeStory: boolean, readMessages: boolean, sendMessages: boolean, readStats: boolean, manageRegistrations: boolean, own: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, description: string | null, priceCents: number, nextPriceCents: number | null, nextPriceAt: string | null, quota: number | null, seatsLeft: number | null, needsAccessCode: boolean, availability: Types.Availability, closedReason: string | null }>, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } | null, myClaims: Array<{ __typename: 'Claim', id: string, eventTitle: string, name: string, status: Types.RegistrationStatus, hasBirthDate: boolean }>, organizer: { __typename: 'User', id: string, displayName: string }, paymentTerms: { __typename: 'PaymentTerms', collectsOnline: boolean, membershipCents: number, depositCents: number }, childRegistrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } }>, myRating: { __typename: 'Rating', id: string, score: number, review: string | null } | null, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, refundSchedule: Array<{ __typename: 'RefundPeriod', until: string, percent: number }>, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> };

export const EventScreenFragmentDoc = gql`
    fragment EventScreen on Event {
  id
  title
  revision
  displayStatus
  minimumAge
  contentWarnings
  viewerCanRate
  viewerCan {
    manage
  }
  tiers {
    id
  }
  myRegistration {
    id
  }
  myClaims {
    ...ClaimCard
  }
  ...EventHero
  ...TeamBar
  ...EventTiles
  ...RegisterPanel
  ...RateEventCard
  ...CalendarLink
  ...WriteToTeamLink
  ...EventTabs
}
    `;