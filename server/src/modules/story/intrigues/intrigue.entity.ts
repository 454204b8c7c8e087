import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { LIMITS } from '../../../kernel/limits.js';
import { type Importance, ImportanceEnum } from '../characters/character.entity.js';
import { StoryItem, StoryItems } from '../story-item.js';
import type { Texts } from '../text/text-fields.js';

@Entity('intrigues')
@ObjectType()
export class Intrigue extends StoryItem {
  @Column('text') @Field(() => String) title!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) resolution!: string | null;
  @Column('text') @Field(() => ImportanceEnum) importance!: Importance;
  @Column('text', { array: true }) @Field(() => [String]) phases!: string[];
  @Column('boolean') @Field(() => Boolean) isGenerated!: boolean;
  @Column('integer') @Field(() => Int) version!: number;
}

@Entity('intrigue_parts')
@ObjectType()
export class IntriguePart {
  @PrimaryColumn('uuid') intrigueId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @Column('uuid') eventId!: string;
  @Column('integer') position!: number;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) text!: string | null;
}

export const intrigues = new StoryItems(Intrigue, {
  noun: 'intrigue',
  notFound: 'Intrigue non trouvée',
  plural: 'intrigues',
  limit: LIMITS.intriguesPerEvent,
  texts: ['description', 'phases', 'resolution'],
});

export function partTexts(parts: { characterId: string; text?: string | null }[]): Texts {
  return new Map(parts.flatMap(({ characterId, text }) => (text ? [[`parts.${characterId}`, text]] : [])));
}
