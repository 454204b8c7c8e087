// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type TeamToolsFragment = { __typename: 'Event', id: string, participationRate: number | null, daysRemaining: number | null, version: number, title: string, theme: string | null, description: string | null, eventDate: string | null, timeZone: string, durationHours: number, location: string | null, maxParticipants: number, minParticipants: number, priceCents: number, highestPriceCents: number | null, registrationDeadline: string | null, freeCancellationHours: number, cancellationPolicy: string | null, difficulty: Types.Level, tags: Array<string>, specialRequirements: string | null, equipmentProvided: string | null, visibility: Types.Visibility, status: Types.EventStatus, currentParticipants: number, reservedSeats: number, viewerCan: { __typename: 'EventAbilities', edit: boolean, readStory: boolean, writeStory: boolean, readMessages: boolean, readStats: boolean, manageRegistrations: boolean, own: boolean }, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> };

export const TeamToolsFragmentDoc = gql`
    fragment TeamTools on Event {
  id
  viewerCan {
    edit
    readStory
    writeStory
    readMessages
  }
  ...EventShortcuts
  ...Recommendations
  ...EventForm
}
    `;