// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type RecommendationsFragment = { __typename: 'Event', id: string, participationRate: number | null, daysRemaining: number | null, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> };

export const RecommendationsFragmentDoc = gql`
    fragment Recommendations on Event {
  id
  participationRate
  daysRemaining
  recommendations {
    kind
    priority
    title
    text
  }
}
    `;