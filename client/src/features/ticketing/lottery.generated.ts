// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type EventLotteryFragment = { __typename: 'Event', id: string, timeZone: string, drawRefusal: string | null, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null };

export const EventLotteryFragmentDoc = gql`
    fragment EventLottery on Event {
  id
  timeZone
  drawRefusal
  lottery {
    seed
    drawnAt
    candidateCount
  }
}
    `;