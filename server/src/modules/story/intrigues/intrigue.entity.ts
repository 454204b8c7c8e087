import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../story-item.js';

@Entity('intrigues')
@ObjectType()
export class Intrigue extends StoryItem {
  @Column('text') @Field(() => String) title!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) resolution!: string | null;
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

export const intrigues = new StoryItems(
  Intrigue,
  { notFound: 'Intrigue non trouvée', plural: 'intrigues' },
  LIMITS.intriguesPerEvent,
);
