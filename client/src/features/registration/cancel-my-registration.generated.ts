// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type CancellationTermsFragment = { __typename: 'Event', id: string, timeZone: string, freeCancellationUntil: string | null, cancellationPolicy: string | null };

export const CancellationTermsFragmentDoc = gql`
    fragment CancellationTerms on Event {
  id
  timeZone
  freeCancellationUntil
  cancellationPolicy
}
    `;