// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type FiguresFragment = { __typename: 'PlayerDashboard', upcomingEventCount: number, pastEventCount: number, contactCount: number, averageRating: number | null };

export const FiguresFragmentDoc = gql`
    fragment Figures on PlayerDashboard {
  upcomingEventCount
  pastEventCount
  contactCount
  averageRating
}
    `;