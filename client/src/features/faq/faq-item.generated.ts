// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type FaqItemFragment = { __typename: 'FaqEntry', id: string, question: string, answer: string, category: string };

export const FaqItemFragmentDoc = gql`
    fragment FaqItem on FaqEntry {
  id
  question
  answer
  category
}
    `;