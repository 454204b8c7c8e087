// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type SafetyRulesFragment = { __typename: 'Event', id: string, version: number, minimumAge: number | null, contentWarnings: Array<string>, sensitiveRetentionDays: number, viewerCan: { __typename: 'EventAbilities', readHealth: boolean } };

export const SafetyRulesFragmentDoc = gql`
    fragment SafetyRules on Event {
  id
  version
  minimumAge
  contentWarnings
  sensitiveRetentionDays
  viewerCan {
    readHealth
  }
}
    `;