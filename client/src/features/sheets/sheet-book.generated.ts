// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type SheetBookFragment = { __typename: 'Sheet', id: string, name: string, description: string | null, background: string | null, secrets: Array<string>, intrigueTexts: Array<string>, publishedAt: string };

export const SheetBookFragmentDoc = gql`
    fragment SheetBook on Sheet {
  id
  name
  description
  background
  secrets
  intrigueTexts
  publishedAt
}
    `;