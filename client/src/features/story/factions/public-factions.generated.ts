// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type PublicFactionFragment = { __typename: 'Faction', id: string, name: string, description: string | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> };

export const PublicFactionFragmentDoc = gql`
    fragment PublicFaction on Faction {
  id
  name
  description
  members {
    isSecret
    character {
      id
      name
    }
  }
}
    `;