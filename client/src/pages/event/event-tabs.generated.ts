// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type EventTabsFragment = { __typename: 'Event', id: string, currentParticipants: number, displayStatus: Types.EventDisplayStatus, secretsWouldSpoilViewer: boolean, description: string | null, timeZone: string, difficulty: Types.Level, theme: string | null, priceCents: number, highestPriceCents: number | null, minParticipants: number, specialRequirements: string | null, equipmentProvided: string | null, cancellationPolicy: string | null, freeCancellationUntil: string | null, tags: Array<string>, participationRate: number | null, daysRemaining: number | null, version: number, title: string, eventDate: string | null, durationHours: number, location: string | null, maxParticipants: number, registrationDeadline: string | null, freeCancellationHours: number, visibility: Types.Visibility, status: Types.EventStatus, reservedSeats: number, viewerCan: { __typename: 'EventAbilities', manage: boolean, readStory: boolean, writeStory: boolean, readMessages: boolean, sendMessages: boolean, readStats: boolean, manageRegistrations: boolean, edit: boolean, own: boolean }, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, myRegistration: { __typename: 'Registration', id: string, sheets: Array<{ __typename: 'Sheet', id: string }> | null } | null, refundSchedule: Array<{ __typename: 'RefundPeriod', until: string, percent: number }>, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> };

export const EventTabsFragmentDoc = gql`
    fragment EventTabs on Event {
  id
  currentParticipants
  displayStatus
  secretsWouldSpoilViewer
  viewerCan {
    manage
    readStory
    writeStory
    readMessages
    sendMessages
    readStats
  }
  ...FirstSteps
  ...EventOverview
  ...EventHandouts
  ...TeamTools
  ...HiddenPlot
}
    `;