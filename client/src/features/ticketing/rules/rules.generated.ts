// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type RegistrationRulesFragment = { __typename: 'Event', id: string, version: number, timeZone: string, registrationOpensAt: string | null, registrationDeadline: string | null, registrationMode: Types.RegistrationMode, hasWaitingList: boolean, offersPaused: boolean };

export const RegistrationRulesFragmentDoc = gql`
    fragment RegistrationRules on Event {
  id
  version
  timeZone
  registrationOpensAt
  registrationDeadline
  registrationMode
  hasWaitingList
  offersPaused
}
    `;