import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity } from 'typeorm';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../story-item.js';

@Entity('characters')
@ObjectType()
export class Character extends StoryItem {
  @Column('text') @Field(() => String) name!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) background!: string | null;
  @Column('text', { array: true }) @Field(() => [String], { nullable: true }) secrets!: string[];
  @Column('boolean') @Field(() => Boolean) isPublic!: boolean;
  @Column('integer') @Field(() => Int, { nullable: true }) version!: number;
}

export const characters = new StoryItems(
  Character,
  { notFound: 'Personnage non trouvé', plural: 'personnages' },
  LIMITS.charactersPerEvent,
);
