import { Field, Int, ObjectType } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { groupBy } from '../../../kernel/group-by.js';
import { Character } from '../characters/character.entity.js';
import { type Relationship, type RelationshipType, type Side, sidesOf } from './relationship.entity.js';

export const ComplexityEnum = graphqlEnum('Complexity', ['SIMPLE', 'MEDIUM', 'COMPLEX']);
const MOST_NAMED = 5;

@ObjectType()
export class RelationshipMatrix {
  eventId!: string;
  @Field(() => ComplexityEnum) overallComplexity!: keyof typeof ComplexityEnum;
  @Field(() => Int) secretsCount!: number;
  @Field(() => Int, { nullable: true }) conflictPotential!: number | null;
  @Field(() => Int, { nullable: true }) allianceStrength!: number | null;
  @Field(() => [Character]) centralCharacters!: Character[];
  @Field(() => [Character]) isolatedCharacters!: Character[];
  @Field(() => [Character]) conflictCharacters!: Character[];
}

type Count = (character: Character) => number;

/** Two relationships with the same character count once. */
function countOthers(sides: Side[]): Count {
  const byCharacter = groupBy(sides, ({ characterId }) => characterId);
  return ({ id }) => new Set(byCharacter.get(id)?.map(({ otherId }) => otherId)).size;
}

function highest(characters: Character[], count: Count, above: number): Character[] {
  return characters
    .filter((character) => count(character) > above)
    .sort((a, b) => count(b) - count(a))
    .slice(0, MOST_NAMED);
}

export function analyseNetwork(
  eventId: string,
  characters: Character[],
  relationships: Relationship[],
): RelationshipMatrix {
  const sides = relationships.flatMap(sidesOf);
  const ties = countOthers(sides);
  const meanTies = characters.reduce((sum, character) => sum + ties(character), 0) / (characters.length || 1);
  const share = (type: RelationshipType): number | null =>
    relationships.length === 0
      ? null
      : Math.round((100 * relationships.filter((one) => one.type === type).length) / relationships.length);
  return {
    eventId,
    overallComplexity: meanTies >= 4 ? 'COMPLEX' : meanTies >= 2 ? 'MEDIUM' : 'SIMPLE',
    secretsCount: relationships.filter(({ isSecret }) => isSecret).length,
    conflictPotential: share('ENEMY'),
    allianceStrength: share('ALLY'),
    centralCharacters: highest(characters, ties, meanTies),
    isolatedCharacters: characters.length < 2 ? [] : characters.filter((character) => ties(character) === 0),
    conflictCharacters: highest(characters, countOthers(sides.filter(({ type }) => type === 'ENEMY')), 0),
  };
}
