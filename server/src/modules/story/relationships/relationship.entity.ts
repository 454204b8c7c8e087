import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../story-item.js';

export const RelationshipTypeEnum = graphqlEnum('RelationshipType', [
  'ALLY',
  'ENEMY',
  'ROMANTIC',
  'FAMILY',
  'OTHER',
]);
export type RelationshipType = keyof typeof RelationshipTypeEnum;

@Entity('relationships')
@ObjectType()
export class Relationship extends StoryItem {
  @Column('uuid', { name: 'character_a_id' }) characterAId!: string;
  @Column('uuid', { name: 'character_b_id' }) characterBId!: string;
  @Column('text') @Field(() => RelationshipTypeEnum) type!: RelationshipType;
  @Column('boolean') @Field(() => Boolean) isSecret!: boolean;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) textA!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) textB!: string | null;
  @Column('boolean') @Field(() => Boolean) isGenerated!: boolean;
  @Column('integer') @Field(() => Int) version!: number;
}

export const relationships = new StoryItems(Relationship, {
  noun: 'relationship',
  notFound: 'Relation non trouvée',
  plural: 'relations',
  limit: LIMITS.relationshipsPerEvent,
  texts: ['description', 'textA', 'textB'],
});

/** A relationship as one of its two characters lives it. */
export interface Side {
  characterId: string;
  otherId: string;
  type: RelationshipType;
  text: string | null;
}

export function sidesOf({ characterAId, characterBId, type, textA, textB }: Relationship): Side[] {
  return [
    { characterId: characterAId, otherId: characterBId, type, text: textA },
    { characterId: characterBId, otherId: characterAId, type, text: textB },
  ];
}
