import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../story-item.js';

@Entity('factions')
@ObjectType()
export class Faction extends StoryItem {
  @Column('text') @Field(() => String) name!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) membersText!: string | null;
  @Column('boolean') @Field(() => Boolean) isPublic!: boolean;
  @Column('boolean') @Field(() => Boolean, { nullable: true }) isGenerated!: boolean;
  @Column('integer') @Field(() => Int, { nullable: true }) version!: number;
}

@Entity('memberships')
@ObjectType()
export class Membership {
  @PrimaryColumn('uuid') factionId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @Column('uuid') eventId!: string;
  @Column('boolean') @Field(() => Boolean) isSecret!: boolean;
}

export const factions = new StoryItems(Faction, {
  noun: 'faction',
  notFound: 'Faction non trouvée',
  plural: 'factions',
  limit: LIMITS.factionsPerEvent,
  texts: ['description', 'membersText'],
});
