// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type RateEventCardFragment = { __typename: 'Event', id: string, title: string, viewerCanRate: boolean, myRating: { __typename: 'Rating', id: string, score: number, review: string | null } | null };

export const RateEventCardFragmentDoc = gql`
    fragment RateEventCard on Event {
  id
  title
  viewerCanRate
  myRating {
    id
    score
    review
  }
}
    `;