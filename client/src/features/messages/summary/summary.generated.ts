// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type TallyFragment = { __typename: 'DeliveryTally', recipients: number, read: number, mail: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number }, sms: { __typename: 'ChannelTally', queued: number, accepted: number, failed: number } };

export type MessageAudienceFragment = { __typename: 'Communication', id: string, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null };

export type MessageHeadingFragment = { __typename: 'Communication', id: string, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null };

export type MessageTimingFragment = { __typename: 'Communication', id: string, status: Types.CommunicationStatus, dueAt: string | null, sentAt: string | null, skipReason: string | null, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null };

export const TallyFragmentDoc = gql`
    fragment Tally on DeliveryTally {
  recipients
  read
  mail {
    queued
    accepted
    failed
  }
  sms {
    queued
    accepted
    failed
  }
}
    `;
export const MessageAudienceFragmentDoc = gql`
    fragment MessageAudience on Communication {
  id
  kind
  recipientType
  includesTeam
  segment {
    statuses
    tierIds
    factionIds
    requirementIds
    flags
  }
}
    `;
export const MessageHeadingFragmentDoc = gql`
    fragment MessageHeading on Communication {
  id
  status
  subject
  isUrgent
  ...MessageAudience
}
    `;
export const MessageTimingFragmentDoc = gql`
    fragment MessageTiming on Communication {
  id
  status
  dueAt
  sentAt
  skipReason
  schedule {
    at
    daysBefore
    time
  }
}
    `;