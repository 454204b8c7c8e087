// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type IntrigueCardFragment = { __typename: 'Intrigue', id: string, version: number, isGenerated: boolean, title: string, importance: Types.Importance, description: string | null, phases: Array<string>, resolution: string | null, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string, name: string } }> };

export const IntrigueCardFragmentDoc = gql`
    fragment IntrigueCard on Intrigue {
  id
  version
  isGenerated
  title
  importance
  description
  phases
  resolution
  parts {
    text
    character {
      id
      name
    }
  }
}
    `;