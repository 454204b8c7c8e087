// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type LotteryResultFragment = { __typename: 'Event', id: string, timeZone: string, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null };

export const LotteryResultFragmentDoc = gql`
    fragment LotteryResult on Event {
  id
  timeZone
  lottery {
    seed
    drawnAt
    candidateCount
  }
}
    `;