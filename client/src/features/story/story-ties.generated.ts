// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type StoryTiesFragment = { __typename: 'Event', id: string, factions: Array<{ __typename: 'Faction', id: string, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string } }> }>, relationships: Array<{ __typename: 'Relationship', id: string }> | null, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null, ultimateAIContent: { __typename: 'UltimateAIContent', enrichmentScore: number | null, completeness: { __typename: 'Completeness', overall: number, characterDepth: number, scenarioComplexity: number, coherence: number, diversity: number, quality: number, sections: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, percent: number, missing: Array<Types.StoryComponent> }>, suggestions: Array<{ __typename: 'SectionCompleteness', section: Types.StorySection, priority: Types.Priority }> } | null } };

export type MatrixFiguresFragment = { __typename: 'Event', id: string, relationshipMatrix: { __typename: 'RelationshipMatrix', overallComplexity: Types.Complexity, secretsCount: number, conflictPotential: number | null, allianceStrength: number | null, centralCharacters: Array<{ __typename: 'Character', id: string }>, isolatedCharacters: Array<{ __typename: 'Character', id: string }>, conflictCharacters: Array<{ __typename: 'Character', id: string }> } | null };

export const MatrixFiguresFragmentDoc = gql`
    fragment MatrixFigures on Event {
  id
  relationshipMatrix {
    overallComplexity
    secretsCount
    conflictPotential
    allianceStrength
    centralCharacters {
      id
    }
    isolatedCharacters {
      id
    }
    conflictCharacters {
      id
    }
  }
}
    `;
export const StoryTiesFragmentDoc = gql`
    fragment StoryTies on Event {
  id
  factions {
    id
    members {
      isSecret
      character {
        id
      }
    }
  }
  relationships {
    id
  }
  ...MatrixFigures
  ...CompletenessFigures
}
    `;