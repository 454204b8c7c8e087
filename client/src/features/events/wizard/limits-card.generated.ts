// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type LimitsCardFragment = { __typename: 'EventQuota', created: number, monthlyLimit: number, remaining: number, daysUntilReset: number, message: string };

export const LimitsCardFragmentDoc = gql`
    fragment LimitsCard on EventQuota {
  created
  monthlyLimit
  remaining
  daysUntilReset
  message
}
    `;