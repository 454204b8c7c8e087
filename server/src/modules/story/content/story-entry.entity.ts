import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../story-item.js';

export const StoryEntryKindEnum = graphqlEnum('StoryEntryKind', [
  'KEY_EVENT',
  'TWIST',
  'PLACE',
  'EQUIPMENT',
  'REQUIREMENT',
]);
export type StoryEntryKind = keyof typeof StoryEntryKindEnum;

@Entity('story_entries')
@ObjectType()
export class StoryEntry extends StoryItem {
  @Column('text') @Field(() => StoryEntryKindEnum) kind!: StoryEntryKind;
  @Column('text') @Field(() => String) title!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) significance!: string | null;
  @Column('boolean') @Field(() => Boolean) isGenerated!: boolean;
  @Column('integer') @Field(() => Int) version!: number;
}

export const entries = new StoryItems(StoryEntry, {
  noun: 'entry',
  notFound: 'Élément non trouvé',
  plural: 'éléments de scénario et d’organisation',
  limit: LIMITS.storyEntriesPerEvent,
  texts: ['description', 'significance'],
});
