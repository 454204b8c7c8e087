// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type CharacterTiesFragment = { __typename: 'Character', id: string, intrigues: Array<{ __typename: 'Intrigue', id: string, title: string, parts: Array<{ __typename: 'IntriguePart', text: string | null, character: { __typename: 'Character', id: string } }> }> | null, event: { __typename: 'Event', id: string, factions: Array<{ __typename: 'Faction', id: string, name: string, membersText: string | null, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, documents: Array<{ __typename: 'Document', id: string, kind: Types.DocumentKind, title: string, isHeldBack: boolean, holder: { __typename: 'Character', id: string } | null, intendedCharacters: Array<{ __typename: 'Character', id: string }>, revealedTo: Array<{ __typename: 'Character', id: string }> }> | null, relationships: Array<{ __typename: 'Relationship', id: string, isSecret: boolean, textA: string | null, textB: string | null, characterA: { __typename: 'Character', id: string, name: string }, characterB: { __typename: 'Character', id: string, name: string } }> | null } };

export const CharacterTiesFragmentDoc = gql`
    fragment CharacterTies on Character {
  id
  intrigues {
    id
    title
    parts {
      text
      character {
        id
      }
    }
  }
  event {
    id
    factions {
      id
      name
      membersText
      members {
        isSecret
        character {
          id
        }
      }
    }
    documents {
      id
      kind
      title
      isHeldBack
      holder {
        id
      }
      intendedCharacters {
        id
      }
      revealedTo {
        id
      }
    }
    relationships {
      id
      isSecret
      textA
      textB
      characterA {
        ...CharacterName
      }
      characterB {
        ...CharacterName
      }
    }
  }
}
    `;