// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type UniverseTextsFragment = { __typename: 'Universe', id: string, context: string | null, atmosphere: string | null, worldbuilding: string | null, ambiance: string | null };

export const UniverseTextsFragmentDoc = gql`
    fragment UniverseTexts on Universe {
  id
  context
  atmosphere
  worldbuilding
  ambiance
}
    `;